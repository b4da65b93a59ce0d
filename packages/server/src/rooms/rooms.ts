import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Limits } from '../limits.ts';
import { BEAT_MS } from '../store/downtime.ts';
import { repeat } from '../time.ts';
import type { RoomContext } from './context.ts';
import { LiveRoom } from './live-room.ts';

const DAY_MS = 86_400_000;
const EXPIRY_EVERY_MS = 60_000;
/** The rooms that are deleted before play gets a turn. */
const EXPIRY_BATCH = 20;
const UNLOAD_EVERY_MS = 5000;

/** The rooms that are live on this node, and the chores that they need. */
export class Rooms {
  readonly #context: RoomContext;
  readonly #limits: Limits;
  readonly #live = new Map<string, LiveRoom>();
  #chores: (() => Promise<void>)[] = [];
  #isStopped = false;

  constructor(context: RoomContext, limits: Limits) {
    this.#context = context;
    this.#limits = limits;
  }

  get loaded(): number {
    return [...this.#live.values()].filter((room) => room.isLoaded).length;
  }

  /** The room that may have this code. Give it a job at once, or it may be forgotten. */
  at(code: string): LiveRoom {
    const known = this.#live.get(code);
    if (known) return known;
    const room: LiveRoom = new LiveRoom(code, this.#context, () => {
      if (this.#live.get(code) === room) this.#live.delete(code);
    });
    this.#live.set(code, room);
    return room;
  }

  async start(): Promise<void> {
    const { store, clock, time } = this.#context;
    const { keepDays, idleSeconds } = this.#limits;
    store.listen({
      changed: (code) => void this.#live.get(code)?.wake(),
      missedChanges: () => {
        for (const room of this.#live.values()) void room.wake();
      },
    });
    clock.onSetBack = () => {
      for (const room of this.#live.values()) room.clockSetBack();
    };
    await this.#beat();
    const expiring = this.#expire();
    this.#chores = [
      () => expiring,
      repeat(time, BEAT_MS, () => this.#beat()),
      repeat(time, Math.min(EXPIRY_EVERY_MS, keepDays * DAY_MS), () => this.#expire()),
      repeat(time, Math.min(UNLOAD_EVERY_MS, idleSeconds * 1000), () => {
        const since = time.now() - idleSeconds * 1000;
        for (const room of this.#live.values()) room.unloadIfIdleSince(since);
      }),
    ];
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([
      ...this.#chores.map((stop) => stop()),
      ...[...this.#live.values()].map((room) => room.stop()),
    ]);
    // This node's clients need time to reach another.
    this.#context.clock.interrupt();
    await this.#beat();
  }

  async #beat(): Promise<void> {
    const { clock, log } = this.#context;
    try {
      await clock.beat();
    } catch (error) {
      log.failure('The store cannot be written', error);
    }
  }

  async #expire(): Promise<void> {
    const { store, clock, log } = this.#context;
    const before = Math.floor(clock.now().at - this.#limits.keepDays * DAY_MS);
    try {
      while (!this.#isStopped) {
        const codes = await store.removeExpired(Math.max(0, before), EXPIRY_BATCH);
        if (codes.length === 0) return;
        log.info('Expired rooms were deleted', { rooms: codes.length });
        for (const code of codes) void this.#live.get(code)?.wake();
        await nextTurn();
      }
    } catch (error) {
      log.failure('Expired rooms could not be deleted', error);
    }
  }
}

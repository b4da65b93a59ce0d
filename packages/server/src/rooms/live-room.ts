import { type Refusal, refuse } from '../refusals.ts';
import { Audience, type Listener } from './audience.ts';
import type { RoomContext } from './context.ts';
import { LoadedRoom } from './loaded-room.ts';

/** How soon a room that could not be brought up to date is tried again. */
const RETRY_MS = 1000;

type Job<T> = (room: LoadedRoom) => T | Promise<T>;

/**
 * A room that this node has some business with. Its state is loaded when there is work to do, and
 * can be dropped while its connections and its alarm stay.
 */
export class LiveRoom {
  readonly code: string;
  readonly audience: Audience;
  readonly #context: RoomContext;
  readonly #onUnused: () => void;
  #loading: Promise<LoadedRoom | undefined> | undefined;
  readonly #jobs = new Set<Promise<unknown>>();
  #usedAt = 0;
  /** By `Moment.time`. */
  #deadline: number | undefined;
  #cancelAlarm: (() => void) | undefined;
  #isWaking = false;
  #isStopped = false;

  constructor(code: string, context: RoomContext, onUnused: () => void) {
    this.code = code;
    this.#context = context;
    this.#onUnused = onUnused;
    this.audience = new Audience((seats) => {
      context.store.setPresent(code, seats);
    });
  }

  get isLoaded(): boolean {
    return this.#loading !== undefined;
  }

  /** Runs a job in the room's queue, and then announces what has changed. It never rejects. */
  run<T>(job: Job<T>): Promise<T | Refusal> {
    return this.#start(job, undefined);
  }

  /** Like `run`, after asking the store what other nodes have done. */
  runFresh<T>(job: Job<T>): Promise<T | Refusal> {
    return this.#start(job, (room) => this.#refresh(room));
  }

  /** Has the audience told of whatever has changed. Calls that come together count as one. */
  async wake(): Promise<void> {
    // A job in hand may be about to let someone in.
    const isAttended = this.audience.size > 0 || this.#jobs.size > 0;
    if (!isAttended || this.#isWaking || this.#isStopped) return;
    this.#isWaking = true;
    await this.#start(
      () => undefined,
      (room) => {
        this.#isWaking = false;
        return this.#refresh(room);
      },
    );
  }

  leave(listener: Listener): void {
    if (this.audience.remove(listener)) void this.wake();
    this.#dropIfUnused();
  }

  /** Tells the audience of the time that an outage has given back. */
  clockSetBack(): void {
    if (this.#deadline === undefined) return;
    this.audience.outdate();
    void this.wake();
  }

  unloadIfIdleSince(at: number): void {
    if (this.#jobs.size > 0 || this.#usedAt > at) return;
    this.#loading = undefined;
    this.#dropIfUnused();
  }

  /** Waits for the jobs in hand, and starts no more of its own. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancelAlarm?.();
    await Promise.all(this.#jobs);
  }

  #start<T>(job: Job<T>, before: Job<void> | undefined): Promise<T | Refusal> {
    const done = this.#perform(job, before).then((result) => {
      this.#jobs.delete(done);
      this.#usedAt = this.#context.time.now();
      this.#dropIfUnused();
      return result;
    });
    this.#jobs.add(done);
    return done;
  }

  async #perform<T>(job: Job<T>, before: Job<void> | undefined): Promise<T | Refusal> {
    try {
      const room = await (this.#loading ??= this.#load());
      if (!room) return refuse('no-such-room');
      return await room.enqueue(async () => {
        try {
          if (before) await before(room);
          await room.settle();
          return room.isGone ? refuse('no-such-room') : await job(room);
        } finally {
          if (room.isGone) await this.#delete(room);
          else if (!room.isBehind) await this.#announce(room);
        }
      });
    } catch (error) {
      this.#context.log.failure('A room could not do its work', error);
      this.#isWaking = false;
      this.#setAlarm(RETRY_MS);
      return refuse('unavailable');
    }
  }

  async #load(): Promise<LoadedRoom | undefined> {
    let room: LoadedRoom | undefined;
    try {
      room = await LoadedRoom.open(this.code, this.#context);
      if (!room) this.audience.dismiss();
      return room;
    } finally {
      if (!room) this.#loading = undefined;
    }
  }

  async #refresh(room: LoadedRoom): Promise<void> {
    await room.catchUp();
    this.audience.setElsewhere(await this.#context.store.presentElsewhere(this.code));
  }

  async #announce(room: LoadedRoom): Promise<void> {
    const { clock } = this.#context;
    const now = clock.now();
    const { time } = now;
    this.#deadline = room.rules.deadline(room.state, now)?.time;
    if (this.#deadline === undefined) this.#cancelAlarm?.();
    else this.#setAlarm(Math.max(this.#deadline - time, clock.isStopped ? RETRY_MS : 0));
    await this.audience.announce(room, time);
  }

  async #delete(room: LoadedRoom): Promise<void> {
    const { store, log } = this.#context;
    if (room.rules.isClosed(room.state)) {
      // The log says that it is closed, so the next visit or its expiry will try again.
      await store.remove(this.code).catch((error: unknown) => {
        log.failure('A room could not be deleted', error);
      });
    }
    this.#loading = undefined;
    this.audience.dismiss();
  }

  #setAlarm(ms: number): void {
    this.#cancelAlarm?.();
    if (!this.#isStopped) this.#cancelAlarm = this.#context.time.after(ms, () => this.wake());
  }

  /** With nobody to tell, a time-out can wait until the room is next loaded. */
  #dropIfUnused(): void {
    if (this.#loading || this.#jobs.size > 0 || this.audience.size > 0) return;
    this.#cancelAlarm?.();
    this.#onUnused();
  }
}

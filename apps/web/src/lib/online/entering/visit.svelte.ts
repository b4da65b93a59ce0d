import type { Options, Problem, Result } from '@worldcraft/core';
import type { OnlineRoom, RoomAddress, RoomInfo } from '@worldcraft/core/online';
import { app } from '$lib/app.svelte.ts';
import { readItem, writeItem } from '$lib/storage/web-storage.ts';
import { addressOf } from '../address.ts';
import { online, takeOver } from '../client.ts';
import { findLack, type Lack, mayPass, RETRY_MS } from '../lack.ts';

const WATCHING = 'worldcraft.watching';

/** One player's visit to a room's page: looking at the room from outside, and then being in it. */
export class Visit {
  room: OnlineRoom | undefined = $state.raw();
  /** The room as it is seen from outside. */
  seen: RoomInfo | undefined = $state.raw();
  lastName: string | undefined;
  problem: Problem | undefined = $state.raw();
  lack: Lack | undefined = $state();
  isEntering = $state(false);
  readonly #address: RoomAddress;
  readonly #playerId: string;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #isOver = false;

  constructor(code: string, playerId: string) {
    this.#address = addressOf(code);
    this.#playerId = playerId;
  }

  /** Returns to the player's own seat, or to watching. Otherwise it only looks. */
  async open(): Promise<void> {
    this.room = takeOver(this.#address.code);
    if (this.room) return;
    const seat = await online().seatAt(this.#address, this.#playerId);
    if (seat)
      this.#show(online().resume(await online().readdress(seat, this.#address), app.language));
    else if (this.#isWatching) await this.watch();
    else await this.look();
  }

  /** It keeps looking for as long as the server is out of reach. */
  async look(): Promise<void> {
    this.lastName = await online().lastName(this.#playerId);
    const reply = await online().look(this.#address);
    this.seen = reply.ok ? reply.value.room : undefined;
    await this.#tell(reply.ok ? undefined : reply.problem, () => this.look());
  }

  /** Takes the free seat or, with `transfer`, the one that this code moves. */
  join(name: string, options?: Options, transfer?: string): Promise<void> {
    const entrant = { playerId: this.#playerId, name, options, language: app.language };
    return this.#enter(() => online().join({ ...this.#address, transfer }, entrant));
  }

  watch(): Promise<void> {
    void this.room?.close();
    if (this.room) this.room = this.seen = undefined;
    writeItem('session', WATCHING, this.#mark);
    return this.#enter(() => online().watch(this.#address));
  }

  close(): void {
    this.#isOver = true;
    clearTimeout(this.#retry);
    void this.room?.close();
  }

  get #mark(): string {
    return `${this.#address.code} ${this.#playerId}`;
  }

  get #isWatching(): boolean {
    return readItem('session', WATCHING) === this.#mark;
  }

  async #enter(enter: () => Promise<Result<OnlineRoom>>): Promise<void> {
    if (this.isEntering) return;
    this.isEntering = true;
    const entered = await enter();
    if (entered.ok) this.#show(entered.value);
    // Someone else was quicker, and the room can now be watched.
    else if (entered.problem.code === 'room-full') await this.look();
    else await this.#tell(entered.problem, () => this.#enter(enter));
    this.isEntering = false;
  }

  /** With nothing on show to press, it tries again by itself. */
  async #tell(problem: Problem | undefined, again: () => Promise<void>): Promise<void> {
    this.lack = problem?.code === 'unreachable' ? await findLack() : undefined;
    this.problem = problem;
    if (problem?.code === 'no-such-room') this.seen = undefined;
    if (problem && mayPass(problem, this.lack) && !this.seen && !this.room && !this.#isOver)
      this.#retry = setTimeout(() => void again(), RETRY_MS);
  }

  #show(room: OnlineRoom): void {
    if (this.#isOver) void room.close();
    else this.room = room;
  }
}

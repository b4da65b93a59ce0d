import type { Problem } from '../kit/result.ts';
import type { Room, RoomTypes, Watcher } from '../kit/room.ts';
import type { Seat } from '../kit/seats.ts';

/** Stores an entry, given the state that it leads to. A problem refuses the entry. */
type Save<R extends RoomTypes> = (
  entry: R['entry'],
  next: R['state'],
) => Promise<Problem | undefined>;

interface Subscription<R extends RoomTypes, S extends number> {
  readonly watcher: Watcher<S>;
  readonly send: (update: R['update']) => void;
  told: number;
}

/**
 * Runs a room: decide, save, apply, announce, one action at a time. Nobody is told of an entry that
 * has not been saved, and an entry that is refused leaves no trace.
 */
export class RoomLoop<R extends RoomTypes, S extends number = Seat> {
  readonly #room: Room<R, S>;
  readonly #save: Save<R>;
  readonly #subscriptions = new Set<Subscription<R, S>>();
  #state: R['state'];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(room: Room<R, S>, state: R['state'], save: Save<R>) {
    this.#room = room;
    this.#state = state;
    this.#save = save;
  }

  get state(): R['state'] {
    return this.#state;
  }

  /** The last job so far. It never rejects. */
  get queue(): Promise<unknown> {
    return this.#queue;
  }

  watch(watcher: Watcher<S>, send: (update: R['update']) => void): () => void {
    const subscription = { watcher, send, told: 0 };
    this.#subscriptions.add(subscription);
    this.#tell(subscription);
    return () => this.#subscriptions.delete(subscription);
  }

  act(seat: S, decision: number | null, action: R['action']): Promise<Problem | undefined> {
    return this.enqueue(() => this.step(seat, decision, action));
  }

  /** Like `act`, from within a job. */
  async step(seat: S, decision: number | null, action: R['action']): Promise<Problem | undefined> {
    const entry = this.#room.decide(this.#state, seat, decision, action);
    if (!entry.ok) return entry.problem;
    const next = this.#room.apply(this.#state, entry.value);
    const problem = await this.#save(entry.value, next);
    if (problem) return problem;
    this.#state = next;
    this.announce();
    return undefined;
  }

  /** Runs other work on the room between its actions. */
  enqueue<T>(job: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Takes entries that someone else has saved. Call it from a job, or from `save` to refuse. */
  catchUp(entries: readonly R['entry'][]): void {
    for (const entry of entries) this.#state = this.#room.apply(this.#state, entry);
    this.announce();
  }

  announce(): void {
    for (const subscription of [...this.#subscriptions]) this.#tell(subscription);
  }

  #tell(subscription: Subscription<R, S>): void {
    const update = this.#room.updateFor(this.#state, subscription.watcher, subscription.told);
    subscription.told = update.seq;
    subscription.send(update);
  }
}

import type { Watcher } from '../kit/room.ts';
import type { GameEvent } from '../match/event.ts';
import type { Connection, Update } from './connection.ts';

/** The latest update for each of a device's watchers, and the log that they add up to. */
export class UpdateFeed<View extends object, Id extends string> {
  readonly #watchers: readonly Watcher[];
  readonly #latest = new Map<Watcher, Update<View, Id>>();
  #log: readonly GameEvent[] = [];
  #stops: (() => void)[] = [];

  constructor(watchers: readonly Watcher[]) {
    this.#watchers = watchers;
  }

  get log(): readonly GameEvent[] {
    return this.#log;
  }

  /** The update for one of the device's seats, or for a spectator the only one. */
  for(watcher: Watcher): Update<View, Id> | undefined {
    return this.#latest.get(watcher) ?? this.#latest.get('spectator');
  }

  /** Calls back whenever all the watchers have been told of the same position. */
  start(connection: Connection<View, Id>, onPosition: () => void): void {
    this.#stops = this.#watchers.map((watcher) =>
      connection.watch(watcher, (update) => {
        if (this.#take(watcher, update)) onPosition();
      }),
    );
  }

  stop(): void {
    for (const stop of this.#stops) stop();
  }

  /** An update may come twice. One that is older than the last is dropped. */
  #take(watcher: Watcher, update: Update<View, Id>): boolean {
    const { seq, events } = update;
    if (seq < (this.#latest.get(watcher)?.seq ?? 0)) return false;
    this.#latest.set(watcher, update);
    const unheard = seq - this.#log.length;
    if (unheard > 0) this.#log = [...this.#log, ...events.slice(-unheard)];
    return this.#watchers.every((each) => this.#latest.get(each)?.seq === seq);
  }
}

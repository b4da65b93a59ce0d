import type { Result } from '@worldcraft/core';
import { type HostedRoom, type Moment, openRoom, type Reach } from '@worldcraft/core/rooms';
import { refuse } from '../refusals.ts';
import type { Attendance } from './attendance.ts';
import type { Audience } from './audience.ts';
import type { RoomContext } from './context.ts';
import { Draft, needsEntry, type Plan, type RoomSnapshot, type Step } from './draft.ts';
import type { Gathering } from './gathering.ts';
import { Pace } from './pace.ts';
import { keptFrom, readRow, type Row, writeRow } from './rows.ts';

/** The rows that are read at once. */
const SLICE = 100;

/** Something asked of a room. With no plan, it only needs the room brought up to its arrival. */
export interface Request {
  readonly arrival: Moment;
  readonly plan?: Plan | undefined;
}

/** What came of a request's plan, if it had one. */
export type Outcome = Result<Step> | undefined;

/** What a room keeps on this node while its state comes and goes. */
interface Place {
  readonly code: string;
  readonly audience: Audience;
  readonly attendance: Attendance;
  readonly gathering: Gathering;
}

/** A room's state in memory, which is always that of saved entries. It does one thing at a time. */
export class LoadedRoom implements RoomSnapshot {
  readonly rules: HostedRoom;
  readonly salt: string;
  readonly #place: Place;
  readonly #context: RoomContext;
  readonly #requests = new Set<string>();
  #state: unknown;
  #seq = 1;
  #rows = 1;
  #isDeleted = false;
  /** Whether the log may have entries that the state lacks. */
  #isBehind = true;

  private constructor(place: Place, salt: string, rules: HostedRoom, context: RoomContext) {
    this.rules = rules;
    this.salt = salt;
    this.#place = place;
    this.#context = context;
    this.#state = rules.start();
  }

  /** Reads only the first entry. `catchUp` replays the rest. */
  static async open(place: Place, context: RoomContext): Promise<LoadedRoom | undefined> {
    const slice = await context.store.read(place.code, 0, 1);
    const first = slice?.entries[0];
    if (!slice || !first) return undefined;
    return new LoadedRoom(place, slice.salt, await openRoom(JSON.parse(first.entry)), context);
  }

  get state(): unknown {
    return this.#state;
  }

  get seq(): number {
    return this.#seq;
  }

  get isBehind(): boolean {
    return this.#isBehind;
  }

  get isGone(): boolean {
    return this.#isDeleted || this.rules.isClosed(this.#state);
  }

  seatOf(key: string): number | undefined {
    return this.rules.seatOf(this.#state, key);
  }

  hasDone(request: string): boolean {
    return this.#requests.has(request);
  }

  /** Takes what others have added to the log, and says whether anything had changed. */
  async catchUp(): Promise<boolean> {
    const [before, pace] = [this.#rows, new Pace()];
    this.#isBehind = true;
    for (;;) {
      const slice = await this.#context.store.read(this.#place.code, this.#rows, SLICE);
      // A deleted room's code may have been drawn again.
      if (slice?.salt !== this.salt) {
        this.#isDeleted = true;
        break;
      }
      for (const stored of slice.entries) {
        this.#replay(readRow(stored));
        if (pace.isTired) await pace.rest();
      }
      if (slice.entries.length < SLICE) break;
    }
    this.#isBehind = false;
    return this.#isDeleted || this.#rows > before;
  }

  /** Decides requests in order, and saves all that comes of them in one commit. */
  async carryOut(requests: readonly Request[]): Promise<Outcome[]> {
    for (let isRetry = false; !this.isGone; isRetry = true) {
      const draft = new Draft(this, this.#place.attendance, this.#context);
      const outcomes: Outcome[] = [];
      const pace = new Pace();
      for (const { arrival, plan } of requests) {
        const now = await draft.settle(arrival);
        outcomes.push(plan && (await draft.submit(plan, now)));
        if (pace.isTired) await pace.rest();
      }
      if (draft.entries.length === 0) {
        // With no commit to show that the log is no longer, a refusal could be out of date.
        const isRefused = outcomes.some((outcome) => outcome?.ok === false);
        if (!isRefused || !(await this.catchUp())) return outcomes;
      } else if (await this.#save(draft, isRetry)) return outcomes;
      else if (!(await this.catchUp())) throw new RangeError('A log refused its next entry');
    }
    return requests.map(() => refuse('no-such-room'));
  }

  /** What comes of a request while nothing can be saved. Someone can still return to their seat. */
  withoutSaving({ arrival, plan }: Request): Outcome {
    const planned = plan?.(this, arrival);
    return !planned || (planned.ok && !needsEntry(this, planned.value))
      ? planned
      : refuse('unavailable');
  }

  /** It is false if another node appended first. */
  async #save(draft: Draft, isRetry: boolean): Promise<boolean> {
    // It stays so if the commit fails, since that may have been written.
    this.#isBehind = true;
    const written = await this.#context.committer.write(
      {
        kind: 'append',
        code: this.#place.code,
        seq: this.#rows + 1,
        salt: this.salt,
        at: keptFrom(this.rules, draft.at),
        ...writeRow(draft),
      },
      // A node that waited each time would keep losing to one whose room is busy.
      isRetry,
    );
    if (!written) return false;
    this.#isBehind = false;
    this.#place.gathering.saved(draft.reaches);
    this.#advance(draft.state, draft.reaches, draft.requests);
    return true;
  }

  #replay({ entries, requests }: Row): void {
    const reaches: Reach[] = [];
    let state = this.#state;
    for (const entry of entries) {
      const next = this.rules.apply(state, entry);
      reaches.push(this.rules.reachOf(state, entry, next));
      state = next;
    }
    this.#advance(state, reaches, requests);
  }

  #advance(state: unknown, reaches: readonly Reach[], requests: Iterable<string>): void {
    this.#state = state;
    this.#rows++;
    for (const reach of reaches) this.#place.audience.noteEntry(++this.#seq, reach);
    for (const request of requests) this.#requests.add(request);
  }
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Problem, Result } from '@worldcraft/core';
import {
  type Command,
  type HostedRoom,
  type RoomTypes,
  type Moment,
  openRoom,
  RoomLoop,
} from '@worldcraft/core/rooms';
import { refuse } from '../refusals.ts';
import type { StoredEntry } from '../store/store.ts';
import type { RoomContext } from './context.ts';

/** The entries that are replayed before other rooms get a turn. */
const SLICE = 200;

/** Another node appended first. No client is told of it. */
const OVERTAKEN: Problem = { code: 'overtaken', params: {} };

/** What is to be done for a seat. With no command, nothing need be. */
export interface Step {
  readonly seat: number;
  readonly command?: Command;
  readonly decision?: number | null;
  /** A hash by which to know the request again. */
  readonly request?: string;
}

/** A room's state in memory, kept in step with its log. Use it only from within `enqueue`. */
export class LoadedRoom {
  readonly rules: HostedRoom;
  readonly salt: string;
  readonly #code: string;
  readonly #context: RoomContext;
  readonly #loop: RoomLoop<RoomTypes, number>;
  readonly #requests = new Set<string>();
  #seq = 1;
  #isDeleted = false;
  /** Whether the log may have entries that the state lacks. */
  #isBehind = true;
  /** What goes beside the entry that is being saved. */
  #saving: { at: number; request: string | null } = { at: 0, request: null };

  private constructor(code: string, salt: string, rules: HostedRoom, context: RoomContext) {
    this.rules = rules;
    this.salt = salt;
    this.#code = code;
    this.#context = context;
    this.#loop = new RoomLoop(rules, rules.start(), (entry) => this.#save(entry));
  }

  /** Reads only the first entry. The first `settle` replays the rest. */
  static async open(code: string, context: RoomContext): Promise<LoadedRoom | undefined> {
    const slice = await context.store.read(code, 0, 1);
    const first = slice?.entries[0];
    if (!slice || !first) return undefined;
    return new LoadedRoom(code, slice.salt, await openRoom(JSON.parse(first.entry)), context);
  }

  get state(): unknown {
    return this.#loop.state;
  }

  get seq(): number {
    return this.#seq;
  }

  get isBehind(): boolean {
    return this.#isBehind;
  }

  get isGone(): boolean {
    return this.#isDeleted || this.rules.isClosed(this.state);
  }

  seatOf(key: string): number | undefined {
    return this.rules.seatOf(this.state, key);
  }

  enqueue<T>(job: () => Promise<T>): Promise<T> {
    return this.#loop.enqueue(job);
  }

  /** Takes what others have added to the log, and says whether anything had changed. */
  async catchUp(): Promise<boolean> {
    const before = this.#seq;
    this.#isBehind = true;
    for (;;) {
      const slice = await this.#context.store.read(this.#code, this.#seq, SLICE);
      // A deleted room's code may have been drawn again.
      if (slice?.salt !== this.salt) this.#isDeleted = true;
      else for (const stored of slice.entries) this.#replay(stored);
      if (this.#isDeleted || slice?.entries.length !== SLICE) break;
      await nextTurn();
    }
    this.#isBehind = false;
    return this.#isDeleted || this.#seq > before;
  }

  /** Brings the room up to now, with each overdue time-out entered at its own deadline. */
  async settle(): Promise<void> {
    const { clock } = this.#context;
    if (this.#isBehind) await this.catchUp();
    while (!this.isGone) {
      const now = clock.now();
      const deadline = this.rules.deadline(this.state, now);
      if (!deadline) return;
      const { seat, decision, time } = deadline;
      if (time > now.time) return;
      if (time > clock.confirmedTime) {
        // The time may have gone on an outage that nobody has counted yet.
        await clock.confirm();
        continue;
      }
      const then = { at: now.at - (now.time - time), time };
      const problem = await this.#enter({ seat, decision }, { kind: 'timeout' }, then);
      if (problem && !(await this.catchUp()))
        throw new RangeError(`A time-out was refused: ${problem.code}`);
    }
  }

  /** Carries out a request at most once. `plan` is asked again if the log turns out to be longer. */
  async submit<S extends Step>(plan: (now: Moment) => Result<S>): Promise<Result<S>> {
    const { clock } = this.#context;
    for (;;) {
      if (this.isGone) return refuse('no-such-room');
      const planned = plan(clock.now());
      if (!planned.ok) return planned;
      const { command, request } = planned.value;
      if (!command || (request !== undefined && this.#requests.has(request))) return planned;
      if (clock.isStopped) await clock.beat();
      const problem = await this.#enter(planned.value, command, clock.now());
      if (!problem) return planned;
      if (await this.catchUp()) await this.settle();
      else if (problem === OVERTAKEN) throw new RangeError('A log refused its next entry');
      else return { ok: false, problem };
    }
  }

  async #enter(step: Step, command: Command, now: Moment): Promise<Problem | undefined> {
    const { seat, decision = null, request = null } = step;
    const action = await this.rules.prepare(this.state, seat, command, now, this.#context.services);
    this.#saving = { at: now.at, request };
    return this.#loop.step(seat, decision, action);
  }

  async #save(entry: unknown): Promise<Problem | undefined> {
    const { at, request } = this.#saving;
    // It stays so if the commit fails, since that may have been written.
    this.#isBehind = true;
    const written = await this.#context.committer.write({
      kind: 'append',
      code: this.#code,
      seq: this.#seq + 1,
      salt: this.salt,
      at,
      request,
      entry: JSON.stringify(entry),
    });
    if (!written) return OVERTAKEN;
    this.#isBehind = false;
    this.#count(request);
    return undefined;
  }

  #replay({ entry, request }: StoredEntry): void {
    this.#loop.catchUp([JSON.parse(entry)]);
    this.#count(request);
  }

  #count(request: string | null): void {
    this.#seq++;
    if (request !== null) this.#requests.add(request);
  }
}

import type { Problem, Result } from '@worldcraft/core';
import {
  type Command,
  type HostedRoom,
  type Moment,
  type Reach,
  RoomLoop,
  type RoomTypes,
} from '@worldcraft/core/rooms';
import { refuse } from '../refusals.ts';
import type { Attendance } from './attendance.ts';
import type { RoomContext } from './context.ts';

/** What is to be done for a seat. With no command, nothing need be. */
export interface Step {
  readonly seat: number;
  readonly command?: Command;
  readonly decision?: number | null;
  /** A hash by which to know the request again. */
  readonly request?: string;
}

/** A room after some entries, which may have yet to be saved. */
export interface RoomSnapshot {
  readonly rules: HostedRoom;
  readonly salt: string;
  readonly state: unknown;
  /** Whether one of those entries came of this request. */
  hasDone(request: string): boolean;
}

/** Says what a request comes to. It is asked again if the log turns out to be longer. */
export type Plan<S extends Step = Step> = (room: RoomSnapshot, now: Moment) => Result<S>;

export function needsEntry(room: RoomSnapshot, { command, request }: Step): boolean {
  return command !== undefined && (request === undefined || !room.hasDone(request));
}

/** The entries that a group of requests adds to a room. Nobody hears of them until all are saved. */
export class Draft implements RoomSnapshot {
  readonly rules: HostedRoom;
  readonly salt: string;
  readonly entries: unknown[] = [];
  /** Whom each entry concerns. */
  readonly reaches: Reach[] = [];
  readonly requests = new Set<string>();
  /** When the latest entry was made. */
  at = 0;
  readonly #saved: RoomSnapshot;
  readonly #attendance: Attendance;
  readonly #context: RoomContext;
  readonly #loop: RoomLoop<RoomTypes, number>;

  constructor(saved: RoomSnapshot, attendance: Attendance, context: RoomContext) {
    this.rules = saved.rules;
    this.salt = saved.salt;
    this.#saved = saved;
    this.#attendance = attendance;
    this.#context = context;
    this.#loop = new RoomLoop(saved.rules, saved.state, (entry, next) => {
      this.reaches.push(this.rules.reachOf(this.state, entry, next));
      this.entries.push(entry);
      return Promise.resolve(undefined);
    });
  }

  get state(): unknown {
    return this.#loop.state;
  }

  hasDone(request: string): boolean {
    return this.requests.has(request) || this.#saved.hasDone(request);
  }

  /**
   * Brings the room up to when a request arrived: its upkeep first, and then each overdue time-out,
   * at its own deadline. It gives the moment by which the request is to be timed.
   */
  async settle(arrival: Moment): Promise<Moment> {
    const { clock } = this.#context;
    const { rules } = this;
    for (;;) {
      if (clock.isStopped) await clock.beat();
      const now = clock.recall(arrival);
      if (rules.isClosed(this.state)) return now;
      if (this.#upkeep(now)) {
        // Whoever seems to be present may have been on a node that has just died.
        await this.#attendance.refresh();
        const command = this.#upkeep(now);
        if (command) await this.#insist({ seat: 0 }, command, now);
        continue;
      }
      const deadline = rules.deadline(this.state, now);
      if (!deadline || deadline.time > now.time) return now;
      const { time } = deadline;
      const then = { at: now.at - (now.time - time), time };
      // The time may have gone on an outage that nobody has counted yet.
      if (time > clock.confirmedTime) await clock.confirm();
      else await this.#insist(deadline, { kind: 'timeout' }, then);
    }
  }

  /** Carries out a request at most once. One that is refused, or that throws, leaves no trace. */
  async submit(plan: Plan, now: Moment): Promise<Result<Step>> {
    if (this.rules.isClosed(this.state)) return refuse('no-such-room');
    try {
      const planned = plan(this, now);
      if (!planned.ok || !planned.value.command || !needsEntry(this, planned.value)) return planned;
      const problem = await this.#enter(planned.value, planned.value.command, now);
      return problem ? { ok: false, problem } : planned;
    } catch (error) {
      this.#context.log.failure('A request could not be carried out', error);
      return refuse('unavailable');
    }
  }

  #upkeep(now: Moment): Command | undefined {
    return this.rules.upkeep?.(this.state, now, this.#attendance.isPresent);
  }

  /** Enters what the room itself has asked for. */
  async #insist(step: Step, command: Command, now: Moment): Promise<void> {
    const problem = await this.#enter(step, command, now);
    if (problem) throw new RangeError(`A room refused its own ${command.kind}: ${problem.code}`);
  }

  async #enter(step: Step, command: Command, now: Moment): Promise<Problem | undefined> {
    const { seat, decision = null, request } = step;
    const action = await this.rules.prepare(this.state, seat, command, now, this.#context.services);
    const problem = await this.#loop.step(seat, decision, action);
    if (problem) return problem;
    this.at = Math.max(this.at, now.at);
    if (request !== undefined) this.requests.add(request);
    return undefined;
  }
}

import type { Clock } from '../../kit/calendar.ts';
import { type Problem, problem } from '../../kit/result.ts';
import type { Command, Moment } from '../../rooms/hosted-room.ts';
import { RoomLoop } from '../../session/room-loop.ts';
import type { QuizReport } from '../report.ts';
import type { QuizEntry, QuizOpening } from '../room/entries.ts';
import { QuizRoom, type QuizTypes } from '../room/quiz-room.ts';
import { reportOf } from '../room/reporting.ts';
import { HOST, type QuizAction } from '../terms.ts';
import type { QuizConnection, QuizListener } from './connection.ts';

/** Where the log of teams on one screen is kept. */
export interface QuizLog {
  /** Resolves to any entries past the first `count`, which another window has stored, or else adds this one. */
  append(count: number, entry: QuizEntry): Promise<readonly QuizEntry[]>;
}

const isPresent = (): boolean => true;
/** The host types all that is shown. */
const SERVICES = { isRude: (): boolean => false };

/** Runs a quiz for teams in this process, by the loop that a server runs it by. */
export class LocalConnection implements QuizConnection {
  readonly ready = Promise.resolve(undefined);
  readonly #room: QuizRoom;
  readonly #loop: RoomLoop<QuizTypes, number>;
  readonly #clock: Clock;
  /** The time for which the quiz has been closed. Its clock stood still meanwhile. */
  #downtime: number;
  #cancelAlarm: (() => void) | undefined;
  #isClosed = false;

  constructor(opening: QuizOpening, entries: readonly QuizEntry[], log: QuizLog, clock: Clock) {
    const room = new QuizRoom(opening);
    this.#room = room;
    this.#clock = clock;
    this.#downtime = clock.now() - (entries.at(-1)?.time ?? 0);
    const state = entries.reduce((before, entry) => room.apply(before, entry), room.start());
    this.#loop = new RoomLoop<QuizTypes, number>(room, state, async (entry) => {
      const missed = await log.append(this.#loop.state.seq - 1, entry);
      const last = missed.at(-1);
      if (!last) return undefined;
      this.#downtime = clock.now() - last.time;
      this.#loop.catchUp(missed);
      return problem('late', {});
    });
  }

  get report(): QuizReport {
    return reportOf(this.#loop.state);
  }

  watch(listener: QuizListener): void {
    this.#loop.watch(HOST, () => {
      if (this.#isClosed) return;
      const now = this.#now();
      listener.update(this.#room.wireUpdate(this.#loop.state, HOST, 0, { ...now, isPresent }));
      this.#setAlarm(now);
    });
  }

  act(_id: string, decision: number | null, action: QuizAction): Promise<Problem | undefined> {
    if (action.kind === 'delete') return Promise.resolve(problem('not-allowed', {}));
    return this.#loop.enqueue(() => this.#step(decision, action));
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelAlarm?.();
  }

  #now(): Moment {
    const at = this.#clock.now();
    return { at, time: at - this.#downtime };
  }

  #step(decision: number | null, command: Command): Promise<Problem | undefined> {
    const request = this.#room.prepare(this.#loop.state, HOST, command, this.#now(), SERVICES);
    return this.#loop.step(HOST, decision, request);
  }

  #setAlarm(now: Moment): void {
    this.#cancelAlarm?.();
    const { state } = this.#loop;
    const deadline = this.#room.deadline(state, now);
    if (!deadline) return;
    this.#cancelAlarm = this.#clock.after(Math.max(0, deadline.time - now.time), () => {
      void this.#loop.enqueue(async () =>
        this.#loop.state === state ? this.#step(null, { kind: 'timeout' }) : undefined,
      );
    });
  }
}

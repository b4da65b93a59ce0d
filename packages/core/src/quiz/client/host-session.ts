import { ok, type Problem, problem, type Result } from '../../kit/result.ts';
import { checkGuestName } from '../../players/alias.ts';
import type { StoredQuiz } from '../../storage/quiz.ts';
import type { QuizReport } from '../report.ts';
import type { HostAction, QuizAction } from '../terms.ts';
import type { Kept } from './kept.ts';
import { QuizSession, type QuizSnapshot, type SessionParts } from './session.ts';

/** A larger report is fetched only at the end, and when it is asked for. */
const MOST_CELLS_EACH_TIME = 10_000;

interface HostParts extends SessionParts {
  fetchReport(): Promise<Result<QuizReport>>;
}

/** What has to change for the marks to, if this is a moment at which they are worth keeping. */
function marksKey({ info, view, roster, link }: QuizSnapshot): string | undefined {
  if (!info || !view || link !== 'connected') return undefined;
  const { phase, number, reveal } = view;
  const isSettled = info.way === 'homework' || phase === 'reveal';
  const cells = roster.length * (number || info.length);
  if (phase !== 'over' && !(isSettled && cells <= MOST_CELLS_EACH_TIME)) return undefined;
  const rows = roster.map(({ name, removed, done }) => [name, removed, done]);
  return JSON.stringify([phase, number, reveal?.right, rows]);
}

/** The host's stay in a quiz. The marks reach this device's store as the quiz goes on. */
export class HostSession extends QuizSession {
  readonly #parts: HostParts;
  readonly #quiz: Kept<StoredQuiz>;
  #marksKey: string | undefined;
  #fetching: Promise<unknown> = Promise.resolve();
  #nextFetch: Promise<Result<QuizReport>> | undefined;

  /** @internal `QuizHost` makes them. */
  constructor(parts: HostParts, quiz: Kept<StoredQuiz>) {
    super(parts);
    this.#parts = parts;
    this.#quiz = quiz;
    let seen: QuizSnapshot['view'] = null;
    this.subscribe((snapshot) => {
      if (snapshot.view === seen) return;
      seen = snapshot.view;
      const key = marksKey(snapshot);
      if (key === undefined || key === this.#marksKey) return;
      this.#marksKey = key;
      void this.report();
    });
  }

  /** The quiz as it is stored. */
  get quiz(): StoredQuiz {
    return this.#quiz.value;
  }

  /** Does one of the host's actions, for the phase on show or for that of an earlier `decision`. */
  async act(action: HostAction, decision = this.snapshot.decision): Promise<Problem | undefined> {
    if (action.kind === 'rename') {
      const checked = checkGuestName(action.name);
      if (!checked.ok) return checked.problems[0];
      return this.#ask({ ...action, name: checked.value }, decision);
    }
    const refused = await this.#ask(action, decision);
    if (!refused && ['accept', 'reject', 'skip'].includes(action.kind)) await this.report();
    return refused;
  }

  /** Gives a team's answer, or mends it, until the reveal. */
  enter(
    seat: number,
    move: string,
    decision = this.snapshot.decision,
  ): Promise<Problem | undefined> {
    return this.#ask({ kind: 'enter', seat, move }, decision);
  }

  /** The marks as they stand now, which are stored too. Calls that come together share an answer. */
  report(): Promise<Result<QuizReport>> {
    this.#nextFetch ??= this.#fetching.then(async () => {
      this.#nextFetch = undefined;
      const fetched = await this.#parts.fetchReport();
      if (fetched.ok) this.#keepReport(fetched.value);
      else this.#marksKey = undefined;
      return fetched;
    });
    return (this.#fetching = this.#nextFetch);
  }

  /** Ends the quiz, and deletes its room from the server once the marks are safe on this device. */
  async deleteRoom(): Promise<Result<QuizReport>> {
    const unended = await this.#ask({ kind: 'end' }, null);
    if (unended && unended.code !== 'late') return { ok: false, problem: unended };
    const report = await this.report();
    if (!report.ok) return report;
    const refused = (await this.#quiz.save())
      ? await this.#ask({ kind: 'delete' }, null)
      : problem('report-unsaved', {});
    if (refused && refused.code !== 'no-such-room') return { ok: false, problem: refused };
    this.#quiz.change({ room: null });
    await this.#quiz.save();
    return ok(report.value);
  }

  override async close(): Promise<void> {
    await this.#fetching;
    await super.close();
    await this.#quiz.save();
  }

  #keepReport(report: QuizReport): void {
    if (JSON.stringify(report) !== JSON.stringify(this.quiz.report))
      this.#quiz.change({ report, reportedAt: this.#parts.clock.now() });
  }

  #ask(action: QuizAction, decision: number | null): Promise<Problem | undefined> {
    return this.#parts.connection.act(this.#parts.newId(), decision, action);
  }
}

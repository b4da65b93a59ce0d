import type { Clock } from '../../kit/calendar.ts';
import { type Problem, problem } from '../../kit/result.ts';
import { MAX_TEXT } from '../../questions/limits.ts';
import { formatAnswer, readAnswer } from '../../questions/notation.ts';
import { Countdown, timeLeftOf } from '../../session/countdown.ts';
import type { TimeLeft } from '../../session/snapshot.ts';
import type { QuizInfo } from '../terms.ts';
import type { QuizUpdate, QuizView, RosterRow } from '../view.ts';
import type { QuizConnection, QuizLink } from './connection.ts';

/** All that a quiz's screen draws. */
export interface QuizSnapshot
  extends QuizLink, Pick<QuizUpdate, 'seat' | 'decision' | 'timeLimit'> {
  /** Both are `null` until the first update. */
  readonly info: QuizInfo | null;
  readonly view: QuizView | null;
  /** For the host. */
  readonly roster: readonly (RosterRow & { readonly present: boolean })[];
  /** It changes once a second, and stands still in a pause or without a link. */
  readonly time: TimeLeft | null;
  /** An answer that the room has yet to acknowledge. */
  readonly sending: string | null;
}

/** An answer that is on its way. */
export interface Unsent {
  readonly id: string;
  readonly decision: number;
  readonly move: string;
}

export interface SessionParts<C extends QuizConnection = QuizConnection> {
  readonly connection: C;
  readonly clock: Clock;
  newId(): string;
}

/** One device's stay in a quiz. A screen draws its snapshots, and has no timer or scoring of its own. */
export class QuizSession {
  readonly #parts: SessionParts;
  readonly #countdown: Countdown;
  readonly #listeners = new Set<(snapshot: QuizSnapshot) => void>();
  #snapshot: QuizSnapshot = {
    ...{ link: 'connecting', server: '', code: '', url: '', closed: null },
    ...{ seat: null, decision: null, info: null, view: null, roster: [] },
    ...{ timeLimit: null, time: null, sending: null },
  };

  /** @internal `QuizHost` and `QuizPupil` make them. */
  constructor(parts: SessionParts) {
    this.#parts = parts;
    this.#countdown = new Countdown(parts.clock, () => {
      this.#set({});
    });
    parts.connection.watch({
      update: (update) => {
        this.#take(update);
      },
      link: (changes) => {
        if (changes.link === 'lost' || changes.closed) this.#stopClock();
        this.#set(changes);
      },
    });
  }

  /** Resolves once the quiz is on show, or to the first problem. Unless it is `closed`, it keeps trying. */
  get ready(): Promise<Problem | undefined> {
    return this.#parts.connection.ready;
  }

  get snapshot(): QuizSnapshot {
    return this.#snapshot;
  }

  /** Calls the listener now and at every change. Returns a function that unsubscribes it. */
  subscribe(listener: (snapshot: QuizSnapshot) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#snapshot);
    return () => this.#listeners.delete(listener);
  }

  /** Answers the question on show, or that of an earlier `decision`. It waits for a lost link. */
  async answer(typed: string, decision = this.#snapshot.decision): Promise<Problem | undefined> {
    const { view, sending, closed } = this.#snapshot;
    if (closed) return closed;
    if (sending !== null) return problem('still-sending', {});
    if (view?.paused === 'host') return problem('paused', {});
    const question = view?.phase === 'question' && !view.given && view.question;
    if (!question || decision === null || decision !== this.#snapshot.decision)
      return problem('late', {});
    if (typed.length > MAX_TEXT) return problem('answer-too-long', { most: MAX_TEXT });
    const answer = readAnswer(typed, question);
    if (!answer.ok) return answer.problem;
    return this.send({ id: this.#parts.newId(), decision, move: formatAnswer(answer.value) });
  }

  /** Connects afresh. Call it when a device wakes or changes network, as the old socket may be dead. */
  reconnect(): void {
    this.#parts.connection.reconnect?.();
  }

  /** Leaves the quiz, which is no loss. */
  close(): Promise<void> {
    this.#listeners.clear();
    this.#parts.connection.close();
    this.#stopClock();
    return Promise.resolve();
  }

  protected async send({ id, decision, move }: Unsent): Promise<Problem | undefined> {
    this.#set({ sending: move });
    const refused = await this.#parts.connection.act(id, decision, { kind: 'move', move });
    this.#set({ sending: null });
    return refused;
  }

  #take(update: QuizUpdate): void {
    const { seat, decision, view, timeLimit, remainingMs, present } = update;
    const { info, roster } = this.#snapshot;
    this.#countdown.set(remainingMs ?? 0, remainingMs !== null && !view.paused);
    this.#set({
      ...{ link: 'connected', seat, decision, view, timeLimit, info: update.room ?? info },
      roster: (update.roster ?? roster).map((row) => ({
        ...row,
        present: present[row.seat] ?? false,
      })),
    });
  }

  #stopClock(): void {
    this.#countdown.set(this.#countdown.remainingMs, false);
  }

  #set(changes: Partial<QuizSnapshot>): void {
    const next = { ...this.#snapshot, ...changes };
    const time = next.timeLimit === null ? null : timeLeftOf(this.#countdown, next.timeLimit);
    this.#snapshot = { ...next, time };
    for (const listener of [...this.#listeners]) listener(this.#snapshot);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { onlineMessages } from '@worldcraft/core/online';
import type { HostSession, PupilSession, QuizSession, QuizSnapshot } from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { Refused } from '../../failures.ts';
import type { NearbyServer } from '../../hosting/ensure-server.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { takeOver } from '../online/client.ts';
import type { Notice } from '../play/remote.ts';
import type { EnteredQuiz } from './client.ts';
import { isOver } from './moments.ts';
import type { ReportFile } from './report-file.ts';

const NOTICE_MS = 6000;
/** How long leaving waits for a server that has fallen silent. */
const PATIENCE_MS = 10_000;
/** Time enough for a last update to reach the pupils, by polling too. */
const DELIVERY_MS = 1500;

function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  return Promise.race([work, sleep(milliseconds, undefined, { ref: false })]);
}

/** This program's stay in a quiz: its session, its server and its report, from the lobby to leaving. */
export class QuizStay implements EnteredQuiz {
  readonly app: App;
  readonly session: QuizSession;
  readonly host: HostSession | undefined;
  readonly pupil: PupilSession | undefined;
  readonly file: ReportFile | undefined;
  server: NearbyServer | undefined;
  readonly #listeners = new Set<(snapshot: QuizSnapshot) => void>();
  readonly #warnings = new Set<string>();
  #notice: Notice | undefined;
  #noticeTimer: NodeJS.Timeout | undefined;
  #isLost = false;

  constructor(app: App, { session, host, pupil, server, file }: EnteredQuiz) {
    this.app = app;
    [this.session, this.host, this.pupil] = [session, host, pupil];
    [this.server, this.file] = [server, file];
    if (host) file?.claim(host.quiz);
    session.subscribe((snapshot) => {
      this.#followLink(snapshot);
      this.#announce();
    });
  }

  get snapshot(): QuizSnapshot {
    return this.session.snapshot;
  }

  /** What is wrong with the connection, or else what was lately told. */
  get notice(): Notice | undefined {
    const { lost } = onlineMessages[this.app.language];
    return this.#isLost ? { text: lost, tone: 'warning' } : this.#notice;
  }

  /** The listener is called at every change of the quiz, or of the notice. */
  subscribe(listener: (snapshot: QuizSnapshot) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once the quiz is as wanted, or has closed. */
  until(isSo: (snapshot: QuizSnapshot) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (snapshot: QuizSnapshot): void => {
        if (!snapshot.closed && !isSo(snapshot)) return;
        stop();
        resolve();
      };
      const stop = this.subscribe(check);
      check(this.snapshot);
    });
  }

  /** A passing message: a line of its own, or some seconds on a full screen. A script hears none. */
  tell(notice: Notice | undefined): void {
    const { display, out } = this.app;
    if (notice && display.mode === 'plain') out.say(notice.text);
    if (display.mode !== 'full') return;
    clearTimeout(this.#noticeTimer);
    this.#notice = notice;
    if (notice)
      this.#noticeTimer = setTimeout(() => {
        this.tell(undefined);
      }, NOTICE_MS).unref();
    this.#announce();
  }

  /** Brings a host's marks to this computer, and to the report's file. Resolves to whether all went well. */
  async keepMarks(): Promise<boolean> {
    const { app, host, file } = this;
    if (!host) return true;
    const isFresh = await within(PATIENCE_MS, this.#fetchMarks(host));
    const isBehind = !isFresh && !host.quiz.report?.over && !this.snapshot.closed;
    if (isBehind) this.#warn(quizMessages[app.language].leaving.oldMarks);
    try {
      await file?.write(host.quiz);
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      for (const { message } of error.complaints) this.#warn(message);
      return false;
    }
  }

  /** Resolves to whether nothing was lost. */
  async leave(): Promise<boolean> {
    const isKept = await this.keepMarks();
    if (this.host && this.server?.isOwn && isOver(this.snapshot))
      await within(
        DELIVERY_MS,
        this.until(({ roster }) => roster.every(({ seat, present }) => !present || seat === 0)),
      );
    this.#listeners.clear();
    await within(PATIENCE_MS, this.session.close());
    return isKept;
  }

  #warn(text: string): void {
    if (!this.#warnings.has(text)) this.app.warn(text);
    this.#warnings.add(text);
  }

  async #fetchMarks(host: HostSession): Promise<boolean> {
    if ((await host.report()).ok) return true;
    if (!isOver(this.snapshot) || host.quiz.report?.over) return false;
    // The final marks are worth waiting for.
    await this.until(({ link }) => link === 'connected');
    return (await host.report()).ok;
  }

  #followLink(snapshot: QuizSnapshot): void {
    const { app, host } = this;
    const { link } = snapshot;
    // A server may well stop at the end, when a pupil has no more need of it.
    if (!host && isOver(snapshot) && !this.#isLost) return;
    if (link === 'connecting' || (link === 'lost') === this.#isLost) return;
    this.#isLost = link === 'lost';
    const text = this.#isLost
      ? onlineMessages[app.language].lost
      : roomMessages[app.language].room.back;
    if (app.display.mode === 'json') app.err.say(text);
    else this.tell({ text, tone: this.#isLost ? 'warning' : 'good' });
    if (this.#isLost) void takeOver(app, this.server).then((server) => (this.server = server));
  }

  #announce(): void {
    for (const listener of [...this.#listeners]) listener(this.snapshot);
  }
}

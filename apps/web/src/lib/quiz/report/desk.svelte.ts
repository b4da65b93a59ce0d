import type { Problem, Result } from '@worldcraft/core';
import type { HostAction, HostSession, StoredQuiz } from '@worldcraft/core/quiz';
import { on } from 'svelte/events';
import { app } from '$lib/app.svelte.ts';
import { onStoreChange } from '$lib/storage/changes.ts';
import { findQuiz, quizStore, resumeQuiz } from '../clients.ts';

const DISCONNECTED = { code: 'disconnected', params: {} };

type Work = (session: HostSession) => Promise<Problem | undefined>;

function problemOf<T>(result: Result<T>): Problem | undefined {
  return result.ok ? undefined : result.problem;
}

/** A quiz whose report is on show. Its room is visited for each errand, and never held open. */
export class Desk {
  quiz: StoredQuiz;
  /** How the last visit went. A room that is `gone` is no longer on its server. */
  link: 'asking' | 'fresh' | 'failed' | 'gone' = $state('asking');
  /** By another tab. */
  isRemoved = $state(false);
  #visits: Promise<unknown> = Promise.resolve();

  constructor(quiz: StoredQuiz) {
    this.quiz = $state.raw(quiz);
  }

  get hasRoom(): boolean {
    return this.quiz.room !== null && this.link !== 'gone';
  }

  /** Whether answers can still be marked again. */
  get canMark(): boolean {
    return this.hasRoom || this.quiz.log !== null;
  }

  /** Keeps up with the room and with other tabs. Returns a function that stops it. */
  follow(): () => void {
    void this.refresh();
    const stops = [
      onStoreChange((changes) => {
        if (changes.some(({ key }) => key === this.quiz.id)) void this.#read();
      }),
      on(window, 'online', () => void this.refresh()),
      on(document, 'visibilitychange', () => void (document.hidden || this.refresh())),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  async refresh(): Promise<void> {
    this.link = 'asking';
    await this.#visit(async (session) => problemOf(await session.report()));
  }

  act(action: HostAction): Promise<Problem | undefined> {
    return this.#visit((session) => session.act(action));
  }

  async deleteRoom(): Promise<Problem | undefined> {
    const refused = await this.#visit(async (session) => problemOf(await session.deleteRoom()));
    return this.link === 'gone' ? undefined : refused;
  }

  /** Resolves to whether that is stored. */
  async file(className: string | null): Promise<boolean> {
    const isStored = await quizStore().file(this.quiz, className);
    if (isStored) this.quiz = { ...this.quiz, className };
    return isStored;
  }

  /** Resolves to whether it is gone. */
  async remove(): Promise<boolean> {
    return (
      (await app.attempt(() =>
        quizStore()
          .remove(this.quiz)
          .then(() => true),
      )) ?? false
    );
  }

  async #read(): Promise<void> {
    const stored = await findQuiz(this.quiz.id);
    this.isRemoved = !stored;
    this.quiz = stored ?? this.quiz;
  }

  /** One at a time, so that an earlier report never replaces a later one. */
  #visit(work: Work): Promise<Problem | undefined> {
    const visit = this.#visits.then(() => this.#visitNow(work));
    this.#visits = visit;
    return visit;
  }

  async #visitNow(work: Work): Promise<Problem | undefined> {
    const session = await resumeQuiz(this.quiz).catch(() => undefined);
    if (!session) {
      this.link = this.quiz.room ? 'failed' : 'gone';
      return DISCONNECTED;
    }
    const unreached = await session.ready;
    const refused = unreached ?? (await work(session));
    await session.close();
    const { report, room, log } = session.quiz;
    this.quiz = { ...this.quiz, report, room, log };
    if (unreached?.code === 'no-such-room') this.link = 'gone';
    else this.link = unreached || refused?.code === 'disconnected' ? 'failed' : 'fresh';
    return refused;
  }
}

import type { StoredQuiz } from '@worldcraft/core/quiz';
import { on } from 'svelte/events';
import { app } from '$lib/app.svelte.ts';
import { onStoreChange } from '$lib/storage/changes.ts';
import { quizHost, quizStore } from '../clients.ts';

/** Homework goes on while its host is away, so the marks on this device fall behind. */
function mayHaveNews({ info, room, report }: StoredQuiz): boolean {
  return info.way === 'homework' && room !== null && !report?.over;
}

/** This device's quizzes, kept up with other tabs and with homework on its server. */
export class Library {
  /** The latest first. Nothing until they have been read. */
  quizzes: readonly StoredQuiz[] | undefined = $state.raw();
  /** Whether some homework's server could not be asked. */
  isStale = $state(false);
  #isCatchingUp = false;

  /** Returns a function that stops it. */
  follow(): () => void {
    void this.#read().then(() => this.#catchUp());
    const stops = [
      onStoreChange((changes) => {
        if (changes.some(({ collection }) => collection === 'quizzes')) void this.#read();
      }),
      on(window, 'online', () => void this.#catchUp()),
      on(document, 'visibilitychange', () => void (document.hidden || this.#catchUp())),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  async #read(): Promise<void> {
    this.quizzes = (await app.attempt(() => quizStore().all())) ?? this.quizzes ?? [];
  }

  async #catchUp(): Promise<void> {
    const behind = this.quizzes?.filter(mayHaveNews) ?? [];
    if (this.#isCatchingUp || behind.length === 0) return;
    this.#isCatchingUp = true;
    const host = await quizHost().catch(() => undefined);
    let isStale = false;
    for (const quiz of behind) {
      const fresh = await host?.refresh(quiz);
      if (fresh?.ok) this.#take(fresh.value);
      else isStale ||= fresh?.problem.code !== 'no-such-room';
    }
    [this.isStale, this.#isCatchingUp] = [isStale, false];
  }

  #take({ id, report }: StoredQuiz): void {
    this.quizzes = this.quizzes?.map((quiz) => (quiz.id === id ? { ...quiz, report } : quiz));
  }
}

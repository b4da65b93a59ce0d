// Core's hosts and store of quizzes, as the site makes them.
import {
  type HostSession,
  QuizHost,
  QuizStore,
  type StoredQuiz,
  TeamQuizzes,
  uploadWith,
} from '@worldcraft/core/quiz';
import { app } from '$lib/app.svelte.ts';
import { clock, random } from '$lib/online/services.ts';

/** The quiz last opened, or its latest session, until it is seen in the store. */
let handed: { readonly quiz: StoredQuiz } | undefined;

export function quizStore(): QuizStore {
  return new QuizStore(app.arcade, clock);
}

export function teamQuizzes(): TeamQuizzes {
  return new TeamQuizzes(app.arcade, { clock, random });
}

/** Loads the socket client, which teams on one screen never need. */
export async function quizHost(): Promise<QuizHost> {
  const { io } = await import('socket.io-client');
  return new QuizHost(app.arcade, { io, clock, random, upload: uploadWith(fetch) });
}

/** Keeps a quiz for the next page, which would not find one that the store refused. */
export function handOver(quiz: StoredQuiz): void {
  handed = { quiz };
}

/** A quiz of this device. */
export async function findQuiz(id: string): Promise<StoredQuiz | undefined> {
  const stored = await app.attempt(() => quizStore().read(id));
  if (stored?.id === handed?.quiz.id) handed = undefined;
  return stored ?? (handed?.quiz.id === id ? handed.quiz : undefined);
}

/** Goes back to a quiz. There is nothing to go back to once its room has been deleted. */
export async function resumeQuiz(quiz: StoredQuiz): Promise<HostSession | undefined> {
  if (!quiz.log && !quiz.room) return undefined;
  const session = (quiz.log ? teamQuizzes() : await quizHost()).resume(quiz);
  if (handed?.quiz.id === quiz.id) handed = session;
  return session;
}

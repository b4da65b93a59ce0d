import type { StoredPack } from '@worldcraft/core';
import type { StoredQuiz } from '@worldcraft/core/quiz';
import { app } from '$lib/app.svelte.ts';
import { quizStore } from '$lib/quiz/clients.ts';

/** Both with the latest first. */
export async function load(): Promise<{ packs: StoredPack[]; quizzes: StoredQuiz[] }> {
  const [packs = [], quizzes = []] = await Promise.all([
    app.attempt(() => app.arcade.packStore.all()),
    app.attempt(() => quizStore().all()),
  ]);
  return { packs: packs.reverse(), quizzes };
}

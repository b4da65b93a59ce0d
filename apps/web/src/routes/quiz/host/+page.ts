import { redirect } from '@sveltejs/kit';
import type { StoredQuiz } from '@worldcraft/core/quiz';
import { resolve } from '$app/paths';
import { findQuiz } from '$lib/quiz/clients.ts';
import { reportPath } from '$lib/quiz/paths.ts';

/** The quiz that the address names. Of one whose room was deleted, only the report is left. */
export async function load({ url }: { url: URL }): Promise<{ quiz?: StoredQuiz }> {
  const quiz = await findQuiz(url.searchParams.get('id') ?? '');
  if (quiz && !quiz.room && !quiz.log) redirect(307, resolve(reportPath(quiz.id)));
  return { quiz };
}

import type { StoredQuiz } from '@worldcraft/core/quiz';
import { findQuiz } from '$lib/quiz/clients.ts';

export async function load({ url }: { url: URL }): Promise<{ quiz: StoredQuiz | undefined }> {
  return { quiz: await findQuiz(url.searchParams.get('id') ?? '') };
}

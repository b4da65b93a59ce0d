import { content } from '@worldcraft/content';
import { reviewGame, type ReviewRequest, solve, type SolveRequest } from '@worldcraft/core/coach';

export type Puzzle = Omit<SolveRequest, 'content'>;

/** The coach's slow work, as plain data that can be sent to a worker. */
export type WorkerJob = { readonly review: ReviewRequest } | { readonly puzzle: Puzzle };

export function run(job: WorkerJob): Promise<unknown> {
  return 'review' in job ? reviewGame(job.review, content) : solve({ ...job.puzzle, content });
}

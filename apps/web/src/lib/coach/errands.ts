import { content } from '@worldcraft/content';
import { reviewGame, type ReviewRequest, solve, type SolveRequest } from '@worldcraft/core/coach';

export type Puzzle = Omit<SolveRequest, 'content'>;

/** The coach's slow work, as plain data that can be sent to a worker. */
export type Errand = { readonly review: ReviewRequest } | { readonly puzzle: Puzzle };

export function run(errand: Errand): Promise<unknown> {
  return 'review' in errand
    ? reviewGame(errand.review, content)
    : solve({ ...errand.puzzle, content });
}

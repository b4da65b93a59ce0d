import { content } from '@worldcraft/content';
import { reviewGame, type ReviewRequest, solve, type SolveRequest } from '@worldcraft/core/coach';

export type Puzzle = Omit<SolveRequest, 'content'>;

/** The coach's slow work. It takes and gives plain data, so that it can run in a worker. */
export const jobs = {
  review: (request: ReviewRequest): ReturnType<typeof reviewGame> => reviewGame(request, content),
  solve: (puzzle: Puzzle): ReturnType<typeof solve> => solve({ ...puzzle, content }),
};

// The coach's jobs, run in a worker. If the worker fails, they run on the page's own thread.
import type { Reviewer } from '@worldcraft/core/coach';
import { connectWorker } from '$lib/workers.ts';
import { jobs, type Puzzle } from './worker-jobs.ts';

const callWorker = connectWorker<typeof jobs>(
  () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);

export const reviewInWorker: Reviewer = (request) =>
  callWorker((worker) => worker.review(request)).catch(() => jobs.review(request));

export function solveInWorker(puzzle: Puzzle): ReturnType<typeof jobs.solve> {
  return callWorker(async (worker) => worker.solve(puzzle)).catch(() => jobs.solve(puzzle));
}

import type { Reviewer, solve } from '@worldcraft/core/coach';
import { asking } from '$lib/workers.ts';
import { type WorkerJob, type Puzzle, run } from './worker-jobs.ts';

const askWorker = asking<WorkerJob, unknown>(
  () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);

/** Runs off the page's thread. Should the worker fail, it runs on it instead. */
async function send(job: WorkerJob): Promise<unknown> {
  return (await askWorker(job)) ?? run(job);
}

export const reviewInWorker: Reviewer = (review) => send({ review }) as ReturnType<Reviewer>;

export function solveInWorker(puzzle: Puzzle): ReturnType<typeof solve> {
  return send({ puzzle }) as ReturnType<typeof solve>;
}

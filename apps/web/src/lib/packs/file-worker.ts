import type { BirpcReturn } from 'birpc';
import { connectWorker } from '$lib/workers.ts';
import type { jobs } from './worker-jobs.ts';

type Job<T> = (worker: BirpcReturn<typeof jobs>) => Promise<T>;

/** Runs one job at a time off the page's thread. A new job ends the one in hand. */
export class FileWorker {
  #worker: Worker | undefined;
  #call = this.#connect();
  #abandonJob: (() => void) | undefined;

  /** Gives `undefined` if the worker fails, or is stopped first. */
  run<T>(job: Job<T>): Promise<T | undefined> {
    if (this.#abandonJob) this.stop();
    return new Promise((resolve) => {
      const finish = (result?: T): void => {
        if (this.#abandonJob === abandon) this.#abandonJob = undefined;
        resolve(result);
      };
      const abandon = (): void => {
        finish();
      };
      this.#abandonJob = abandon;
      this.#call(job).then(finish, abandon);
    });
  }

  /** Frees its memory. The next job starts it again. */
  stop(): void {
    this.#worker?.terminate();
    this.#abandonJob?.();
    this.#call = this.#connect();
  }

  #connect(): ReturnType<typeof connectWorker<typeof jobs>> {
    return connectWorker<typeof jobs>(() => {
      this.#worker = new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' });
      return this.#worker;
    });
  }
}

/** Runs a job in a worker of its own. */
export async function runAlone<T>(job: Job<T>): Promise<T | undefined> {
  const worker = new FileWorker();
  const result = await worker.run(job);
  worker.stop();
  return result;
}

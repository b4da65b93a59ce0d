import { type BirpcReturn, createBirpc } from 'birpc';

type Jobs = Record<string, unknown>;

type CallWorker<Api extends object> = <T>(
  call: (remote: BirpcReturn<Api>) => Promise<T>,
) => Promise<T>;

/** Offers `jobs` to the other end of a worker, and gives that end's own. A job may take any time. */
function connect<Api extends object>(
  end: Pick<Worker, 'onmessage'> & { postMessage(message: unknown): void },
  jobs: Jobs,
): BirpcReturn<Api> {
  return createBirpc<Api>(jobs, {
    post: (message) => {
      end.postMessage(message);
    },
    on: (listener) => {
      end.onmessage = ({ data }) => {
        listener(data);
      };
    },
    timeout: -1,
  });
}

/** In a worker, answers the page's calls. */
export function serveJobs(jobs: Jobs): void {
  connect(self as unknown as Worker, jobs);
}

/**
 * Calls a worker, which is started on the first call. If its code fails to load, the call is
 * rejected, and the next one starts a new worker.
 */
export function connectWorker<Api extends object>(start: () => Worker): CallWorker<Api> {
  let remote: BirpcReturn<Api> | undefined;

  function startRemote(): BirpcReturn<Api> {
    const worker = start();
    const started = connect<Api>(worker, {});
    worker.addEventListener('error', (cause) => {
      cause.preventDefault();
      worker.terminate();
      remote = undefined;
      started.$close(new Error('The worker failed', { cause }));
    });
    return started;
  }

  return async (call) => call((remote ??= startRemote()));
}

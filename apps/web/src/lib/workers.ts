import { type Remote, wrap } from 'comlink';

type CallWorker<Api> = <T>(call: (remote: Remote<Api>) => Promise<T>) => Promise<T>;

/**
 * Calls a worker, which is started on the first call. Comlink waits for ever on a worker whose code
 * fails to load, so here the call is rejected, and the next one starts a new worker.
 */
export function connectWorker<Api>(start: () => Worker): CallWorker<Api> {
  let connection: { remote: Remote<Api>; failure: Promise<never> } | undefined;

  function connect(): NonNullable<typeof connection> {
    const worker = start();
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', (cause) => {
        cause.preventDefault();
        worker.terminate();
        connection = undefined;
        reject(new Error('The worker failed', { cause }));
      });
    });
    return { remote: wrap<Api>(worker), failure };
  }

  return async (call) => {
    const { remote, failure } = (connection ??= connect());
    return Promise.race([call(remote), failure]);
  };
}

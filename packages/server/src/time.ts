/** The wall clock and its timers, which a test replaces. */
export interface Time {
  now(): number;
  /** Returns a way to cancel. A very long wait ends early, so look at the time on waking. */
  after(ms: number, wake: () => unknown): () => void;
}

/** `setTimeout` takes anything longer for 1 ms. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

export const systemTime: Time = {
  now: () => Date.now(),
  after(ms, wake) {
    const timer = setTimeout(wake, Math.min(ms, LONGEST_WAIT_MS)).unref();
    return () => {
      clearTimeout(timer);
    };
  },
};

/** Runs a task that never rejects, with a pause before each run. Stopping waits for the one in hand. */
export function repeat(time: Time, ms: number, task: () => unknown): () => Promise<void> {
  let stopped = false;
  let running: Promise<void> | undefined;
  const run = async (): Promise<void> => {
    await task();
    if (!stopped) cancel = time.after(ms, wake);
  };
  const wake = (): Promise<void> => (running = run());
  let cancel = time.after(ms, wake);
  return async () => {
    stopped = true;
    cancel();
    await running;
  };
}

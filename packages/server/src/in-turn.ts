import { setImmediate as nextTurn } from 'node:timers/promises';

/** Runs a job once those before it are done. */
export type InTurn = <T>(job: () => T | Promise<T>) => Promise<T>;

/** A line for heavy jobs. They run one at a time, and all other work gets a turn before each. */
export function newLine(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const done = last.then(() => nextTurn()).then(job);
    last = done.then(
      () => undefined,
      () => undefined,
    );
    return done;
  };
}

import type { Problem } from '@worldcraft/core';

/** Why a server could not start. A `reason` is the system's own word, such as `EACCES`. */
export type StartProblem =
  | Problem<'port-in-use', { port: number }>
  | Problem<'cannot-listen', { port: number; reason: string }>
  | Problem<'folder-in-use', { folder: string }>
  | Problem<'folder-unusable', { folder: string; reason: string }>
  | Problem<'newer-schema', { found: number; known: number }>
  | Problem<'database-unreachable', { reason: string }>
  | Problem<'bad-public-url', { url: string }>
  | Problem<'bad-limit', { name: string }>;

/** What `startServer` rejects with when the fault is in its settings or its surroundings. */
export class StartError extends Error {
  override readonly name = 'StartError';
  readonly problem: StartProblem;

  constructor(problem: StartProblem, options?: { cause?: unknown }) {
    super(`The server cannot start: ${problem.code} ${JSON.stringify(problem.params)}`, options);
    this.problem = problem;
  }
}

/** An error's code, or else its message. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return 'code' in error && typeof error.code === 'string' ? error.code : error.message;
}

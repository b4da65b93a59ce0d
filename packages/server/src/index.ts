export { DEFAULT_LIMITS, type Limits } from './limits.ts';
export type { RunningServer, ServerOptions } from './options.ts';
export { StartError, type StartProblem } from './start-error.ts';
export { startServer } from './start-server.ts';

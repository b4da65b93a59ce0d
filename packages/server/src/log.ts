import { pino } from 'pino';
import type { ServerOptions } from './options.ts';
import type { Time } from './time.ts';

/** A fault that lasts would otherwise write a line for every request. */
const REPEAT_AFTER_MS = 10_000;

/** It is never given a name, a token, a request's id or a room's code. */
export interface Log {
  info(message: string, facts?: Readonly<Record<string, number | string>>): void;
  failure(message: string, error: unknown): void;
}

/** Leaves out an error's other fields, and a parser's message, as both quote what was stored. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: error instanceof SyntaxError ? undefined : error.message,
    stack: error.stack?.match(/(?<=^ {4}at ).*/gm),
  };
}

export function createLog(destination: ServerOptions['log'], time: Time): Log {
  const logger = pino(
    { base: { pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime },
    destination ?? { write: () => undefined },
  );
  const writtenAt = new Map<string, number>();
  return {
    info(message, facts = {}) {
      logger.info(facts, message);
    },
    failure(message, error) {
      const now = time.now();
      if (Math.abs(now - (writtenAt.get(message) ?? -Infinity)) < REPEAT_AFTER_MS) return;
      writtenAt.set(message, now);
      logger.error({ error: describe(error) }, message);
    },
  };
}

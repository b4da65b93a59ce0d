import type { LineReader } from '../../terminal/line-reader.ts';
import type { Printer } from '../../terminal/printer.ts';

/** Reads a line, behind a prompt if a person is typing it. */
export function prompt(
  reader: LineReader,
  out: Printer,
  wanted?: () => boolean,
): Promise<string | undefined> {
  return process.stdin.isTTY ? out.prompt(() => reader.next(wanted)) : reader.next(wanted);
}

/**
 * Reads a line while someone else is awaited. A person's is taken whatever it says, so that it is
 * never played later by surprise. A pipe's waits for its turn, unless it is one that `accepts` picks.
 */
export function promptAside(
  reader: LineReader,
  out: Printer,
  wanted: () => boolean,
  accepts: (line: string) => boolean,
): Promise<string | undefined> {
  return process.stdin.isTTY ? prompt(reader, out, wanted) : reader.nextIfAny(wanted, accepts);
}

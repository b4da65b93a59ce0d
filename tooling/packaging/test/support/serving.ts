import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import type { Setting } from './run.ts';

export interface Running {
  /** All of standard error, once every process that writes to it has ended. */
  readonly log: Promise<string>;
  /** The next line of output that is this event. */
  until(event: string): Promise<Record<string, unknown>>;
  type(line: string): void;
  /** Sends SIGTERM, and gives the exit status. */
  stop(): Promise<number | null>;
}

/** Starts a command that writes events as lines of JSON. It ends with the test, if not before. */
export function start(command: string, args: readonly string[], { cwd, env }: Setting): Running {
  const child = spawn(command, args, { cwd, env });
  const [log, exit] = [text(child.stderr), once(child, 'exit')];
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const stop = async (): Promise<number | null> => {
    child.kill();
    await exit;
    return child.exitCode;
  };
  onTestFinished(async () => void (await stop()));
  return {
    log,
    async until(event) {
      for (;;) {
        const line = (await lines.next()).value ?? expect.unreachable(await log);
        const found = JSON.parse(line) as Record<string, unknown>;
        if (found.event === event) return found;
      }
    },
    type: (line) => void child.stdin.write(`${line}\n`),
    stop,
  };
}

/** Checks that a server has the site: its pages, and their code in each encoding. */
export async function expectSite(url: string): Promise<void> {
  const page = await fetch(`${url}/j/BCDFGH`);
  expect([page.status, page.url]).toEqual([200, `${url}/join/?code=BCDFGH`]);
  const [script = ''] = /_app\/immutable\/entry\/app\.[\w-]+\.js/.exec(await page.text()) ?? [];
  const copies = new Set<string>();
  for (const encoding of ['identity', 'gzip', 'br']) {
    const response = await fetch(`${url}/${script}`, { headers: { 'Accept-Encoding': encoding } });
    expect(response.headers.get('Content-Type')).toContain('javascript');
    expect(response.headers.get('Content-Encoding') ?? 'identity').toBe(encoding);
    copies.add(await response.text());
  }
  expect(copies.size).toBe(1);
}

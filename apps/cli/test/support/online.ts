import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect } from 'vitest';
import { test as base, Cli, type GameEvent, lines } from './cli.ts';
import type { Terminal } from './terminal.ts';

/** Only a guard against hangs. */
const PATIENCE = { timeout: 60_000, interval: 10 };

interface RoomEvent extends GameEvent {
  url?: string;
  problems?: { code: string; message: string }[];
}

/** A running program that is driven through its pipes. */
export class Piped {
  stdout = '';
  stderr = '';
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;

  constructor(cli: Cli, command: string | string[], env: Record<string, string> = {}) {
    this.#child = cli.start(command, env);
    this.#closed = once(this.#child, 'close');
    createInterface(this.#child.stdout).on('line', (line) => (this.stdout += `${line}\n`));
    this.#child.stderr.on('data', (chunk) => (this.stderr += String(chunk)));
  }

  get events(): RoomEvent[] {
    return this.stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line) as RoomEvent);
  }

  named(event: string): RoomEvent[] {
    return this.events.filter((each) => each.event === event);
  }

  send(...typed: string[]): this {
    this.#child.stdin.write(lines(...typed));
    return this;
  }

  /** Sends the last lines, and ends the input. */
  end(...typed: string[]): this {
    this.#child.stdin.end(lines(...typed));
    return this;
  }

  async says(text: string): Promise<void> {
    await expect.poll(() => this.stdout + this.stderr, PATIENCE).toContain(text);
  }

  /** Waits for the `count`th event of a kind. */
  async event(name: string, count = 1): Promise<RoomEvent> {
    await expect.poll(() => this.named(name).length, PATIENCE).toBeGreaterThanOrEqual(count);
    return this.named(name)[count - 1] as RoomEvent;
  }

  async room(): Promise<{ code: string; url: string }> {
    const { code = '', url = '' } = await this.event('room');
    return { code, url };
  }

  async exit(signal?: NodeJS.Signals): Promise<number | null> {
    if (signal) this.#child.kill(signal);
    await this.#closed;
    return this.#child.exitCode;
  }
}

/** `serve`, on a folder of its own, which can be killed and started again at the same address. */
export class Server {
  url = '';
  readonly #cli: Cli;
  #process: Piped | undefined;

  constructor(cli: Cli) {
    this.#cli = cli;
  }

  async start(flags = ''): Promise<this> {
    const port = this.url ? new URL(this.url).port : 0;
    this.#process = new Piped(this.#cli, `serve --json --port ${port} ${flags}`);
    this.url = (await this.#process.event('listening')).url ?? '';
    return this;
  }

  async kill(): Promise<void> {
    await this.#process?.exit('SIGKILL');
  }
}

async function withCli(use: (cli: Cli) => Promise<void>): Promise<void> {
  const cli = new Cli();
  await use(cli);
  await cli.dispose();
}

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from this pattern. */
/** Three people at computers of their own, and a server that none of them runs. */
export const test = base.extend<{ ana: Cli; ben: Cli; cleo: Cli; server: Server }>({
  ana: ({}, use) => withCli(use),
  ben: ({}, use) => withCli(use),
  cleo: ({}, use) => withCli(use),
  server: ({}, use) => withCli(async (cli) => use(await new Server(cli).start())),
});
/* eslint-enable no-empty-pattern */

/** The first link on a screen. */
export async function linkOn(terminal: Terminal): Promise<string> {
  const LINK = /http:\/\/\S+\/j\/\w{6}(#seat=\w{6})?/;
  await terminal.see(LINK);
  return LINK.exec(terminal.text)?.[0] ?? '';
}

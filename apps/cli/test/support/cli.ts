import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from 'vitest';
import { Terminal } from './terminal.ts';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const NOBODY = 65534;

type Env = Record<string, string>;

export interface GameEvent {
  event: string;
  seat?: number;
  move?: string | null;
  reply?: string | null;
  code?: string;
  results?: string[];
  view?: Record<string, unknown>;
}

export const SPANISH: Env = { LANG: 'es_ES.UTF-8' };

/** The environment that loads one of the scripts in `preloads` ahead of the program. */
export function preload(
  name: 'crash' | 'fixed-date' | 'manual-clock' | 'network' | 'no-account' | 'offline' | 'windows',
): Env {
  return { NODE_OPTIONS: `--import=${new URL(`preloads/${name}.js`, import.meta.url).href}` };
}

export function lines(...typed: string[]): string {
  return typed.map((line) => `${line}\n`).join('');
}

/** The built program with a data folder of its own. A command in one string is split at spaces. */
export class Cli {
  readonly #folder = mkdtempSync(join(tmpdir(), 'worldcraft-'));
  readonly home = join(this.#folder, 'home');
  readonly #cleanUps: (() => unknown)[] = [];
  #dist = DIST;
  #user: { uid?: number; gid?: number } = {};
  #limits: string[] = [];

  start(command: string | string[], env: Env = {}): ChildProcessWithoutNullStreams {
    const [program = '', ...args] = [...this.#limits, process.execPath, ...this.#args(command)];
    const child = spawn(program, args, {
      env: this.#env(env),
      ...this.#user,
    });
    // The program is free to finish without reading all that it is sent.
    child.stdin.on('error', () => undefined);
    this.#cleanUps.push(() => child.kill());
    return child;
  }

  /** Runs a command through pipes, to its end. */
  async run(command: string | string[], input = '', env: Env = {}) {
    const child = this.start(command, env);
    child.stdin.end(input);
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status: child.exitCode, stdout, stderr };
  }

  /** The one value that a command prints under --json. */
  async json<T = unknown>(command: string, env: Env = {}): Promise<T> {
    return JSON.parse(await this.#succeed(`${command} --json`, '', env)) as T;
  }

  /** The events of a game played under --json. */
  async events(command: string, ...moves: string[]): Promise<GameEvent[]> {
    const stdout = await this.#succeed(`${command} --json`, lines(...moves));
    return stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line) as GameEvent);
  }

  /** Runs a command in a pseudo-terminal. */
  open(command: string, env: Env = {}, columns = 80, rows = 24): Terminal {
    const terminal = new Terminal({
      command: [process.execPath, ...this.#args(command)],
      env: this.#env(env),
      columns,
      rows,
      pidFile: join(this.#folder, `pid-${this.#cleanUps.length}`),
    });
    this.#cleanUps.push(() => terminal.close());
    return terminal;
  }

  /** The text of every file in a part of the data folder, by path. */
  files(collection = ''): Record<string, string> {
    const files = this.#paths(collection).filter((path) => statSync(path).isFile());
    return Object.fromEntries(files.map((path) => [path, readFileSync(path, 'utf8')]));
  }

  /** A path beside the data folder, for a person's own file. */
  own(name: string): string {
    return join(this.#folder, name);
  }

  /** Has the system cut off any write past this size, as a full disk would. `null` makes room again. */
  limitFiles(bytes: number | null, redirection = ''): void {
    this.#limits =
      bytes === null
        ? []
        : ['sh', '-c', `ulimit -f ${bytes / 512}; exec "$@" ${redirection}`, 'sh'];
  }

  /** The environment for a run whose disk `fillDisk` can fill and empty while it goes on. */
  fillableDisk(): Env {
    const preload = new URL('fillable-disk.js', import.meta.url);
    return { NODE_OPTIONS: `--import=${preload}`, DISK_IS_FULL_IF: this.own('full') };
  }

  fillDisk(full: boolean): void {
    if (full) writeFileSync(this.own('full'), '');
    else rmSync(this.own('full'));
  }

  /** Makes the data folder read-only. Permissions do not bind root, so later runs are not root's. */
  forbidWriting(): void {
    const paths = [this.home, ...this.#paths('')];
    for (const path of paths) chmodSync(path, 0o555);
    this.#cleanUps.push(() => paths.forEach((path) => chmodSync(path, 0o755)));
    if (process.getuid?.() !== 0) return;
    this.#user = { uid: NOBODY, gid: NOBODY };
    this.#dist = join(this.#folder, 'dist');
    cpSync(DIST, this.#dist, { recursive: true });
    chmodSync(this.#folder, 0o755);
  }

  async dispose(): Promise<void> {
    await Promise.all(this.#cleanUps.map((cleanUp) => cleanUp()));
    // A program that was hung up on may still be saving. Only this `rm` looks again when it retries.
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 10 });
  }

  #paths(collection: string): string[] {
    const folder = join(this.home, collection);
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name),
    );
  }

  #args(command: string | string[]): string[] {
    const words = typeof command === 'string' ? command.split(' ').filter(Boolean) : command;
    return [join(this.#dist, 'main.js'), ...words];
  }

  /** Nothing of the tester's own language, colours or data gets in. */
  #env(env: Env): Env {
    const { PATH = '' } = process.env;
    return {
      PATH,
      TERM: 'xterm-256color',
      LANG: 'en_GB.UTF-8',
      WORLDCRAFT_HOME: this.home,
      ...env,
    };
  }

  async #succeed(command: string, input = '', env: Env = {}): Promise<string> {
    const { status, stdout, stderr } = await this.run(command, input, env);
    expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: '' });
    return stdout;
  }
}

export const test = base.extend<{ cli: Cli }>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async cli({}, use) {
    const cli = new Cli();
    await use(cli);
    await cli.dispose();
  },
});

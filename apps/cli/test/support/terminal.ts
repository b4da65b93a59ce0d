import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IPty, spawn } from '@lydell/node-pty';
import { PRESS_GUARD_MS } from '@worldcraft/core';
import xterm from '@xterm/headless';
import { expect } from 'vitest';

export const KEY = {
  up: '\u001b[A',
  down: '\u001b[B',
  right: '\u001b[C',
  left: '\u001b[D',
  enter: '\r',
  escape: '\u001b',
  backspace: '\u007f',
  tab: '\t',
  space: ' ',
  pageUp: '\u001b[5~',
  f2: '\u001bOQ',
  ctrlC: '\u0003',
  ctrlD: '\u0004',
  ctrlU: '\u0015',
};

const SHOW_CURSOR = '\u001b[?25h';
const HIDE_CURSOR = '\u001b[?25l';
/** Only a guard against hangs. */
const PATIENCE_MS = 30_000;

/** Stands where a person's shell would: it outlives the program, and tells how that left things. */
const SHELL = `
  trap : INT
  before=$(stty -g)
  sh -c 'echo $$ > "$0"; exec "$@"' "$0" "$@"
  status=$?
  [ "$(stty -g)" = "$before" ] && modes=kept || modes=changed
  echo "[exit $status, modes $modes]"
  exec cat`;
const SHELL_REPORT = /\[exit (\d+), modes (\w+)\]/;

interface Launch {
  command: string[];
  env: Record<string, string>;
  columns: number;
  rows: number;
  pidFile: string;
}

/** A program in a real pseudo-terminal, seen through a terminal emulator. */
export class Terminal {
  /** All that was ever written, escape codes included. */
  output = '';
  readonly #pty: IPty;
  readonly #emulator: xterm.Terminal;
  readonly #pidFile: string;
  readonly #closed: Promise<unknown>;
  #changed: (() => void) | undefined;

  constructor({ command, env, columns, rows, pidFile }: Launch) {
    const size = { cols: columns, rows };
    this.#pidFile = pidFile;
    this.#emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
    this.#pty = spawn('sh', ['-c', SHELL, pidFile, ...command], { ...size, env });
    this.#closed = new Promise((resolve) => this.#pty.onExit(resolve));
    this.#pty.onData((data) => {
      this.output += data;
      this.#emulator.write(data, () => this.#changed?.());
    });
  }

  /** What a person could read, by scrolling back too. */
  get text(): string {
    const { active } = this.#emulator.buffer;
    const rows = Array.from({ length: active.length }, (_, row) => active.getLine(row));
    return rows.map((row) => row?.translateToString().trimEnd()).join('\n');
  }

  press(...keys: string[]): void {
    this.#pty.write(keys.join(''));
  }

  /** Types each line and its Enter, without waiting for an answer. */
  enter(...lines: string[]): void {
    this.press(...lines.map((line) => line + KEY.enter));
  }

  /** Presses Enter once a new screen takes it, as a person who has read the screen would. */
  async proceed(): Promise<void> {
    await sleep(PRESS_GUARD_MS + 10);
    this.press(KEY.enter);
  }

  /** Waits until all of these are on the screen at once. */
  async see(...wanted: (string | RegExp)[]): Promise<void> {
    const isShown = (each: string | RegExp) =>
      typeof each === 'string' ? this.text.includes(each) : each.test(this.text);
    // The screen as it was at that moment, since more may be drawn before this goes on.
    const seen = await new Promise<string>((resolve) => {
      const guard = setTimeout(() => resolve(this.text), PATIENCE_MS);
      this.#changed = () => {
        if (!wanted.every(isShown)) return;
        clearTimeout(guard);
        resolve(this.text);
      };
      this.#changed();
    });
    for (const each of wanted) expect(seen).toMatch(each);
  }

  resize(columns: number, rows: number): void {
    this.#emulator.resize(columns, rows);
    this.#pty.resize(columns, rows);
  }

  signal(name: NodeJS.Signals): void {
    process.kill(Number(readFileSync(this.#pidFile, 'utf8')), name);
  }

  /** Waits for the exit status, and checks that the terminal is as the program found it. */
  async exit(): Promise<number> {
    await this.see(SHELL_REPORT);
    const [, status, modes] = SHELL_REPORT.exec(this.text) ?? [];
    expect({
      modes,
      screen: this.#emulator.buffer.active.type,
      cursorHidden: this.output.lastIndexOf(HIDE_CURSOR) > this.output.lastIndexOf(SHOW_CURSOR),
    }).toEqual({ modes: 'kept', screen: 'normal', cursorHidden: false });
    return Number(status);
  }

  /** Hangs up, as closing the window would. */
  async close(): Promise<void> {
    this.#pty.kill();
    await this.#closed;
  }
}

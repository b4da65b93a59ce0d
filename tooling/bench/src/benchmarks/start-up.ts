// How long the first board takes to show in a real pseudo-terminal, against `node -e 0` in the
// same run. The commands take turns, so that a busy machine slows them alike.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { CLI } from '../cli.ts';
import { median, printRequired, printRow } from '../report.ts';

const ROUNDS = 41;
const MOST_RATIO = 2.05;

interface Case {
  readonly label: string;
  readonly args: readonly string[];
  /** Part of the board. Without it, the time is until the process ends. */
  readonly awaited?: string;
}

const CASES: readonly Case[] = [
  { label: 'node -e 0', args: ['-e', '0'] },
  { label: 'play tic-tac-toe', args: [CLI, 'play', 'tic-tac-toe'], awaited: '┼' },
  {
    label: 'play tic-tac-toe --plain',
    args: [CLI, 'play', 'tic-tac-toe', '--plain'],
    awaited: '-+-',
  },
];

function time({ label, args, awaited }: Case, home: string): Promise<number> {
  const env = {
    PATH: process.env.PATH,
    LANG: 'en_US.UTF-8',
    TERM: 'xterm-256color',
    WORLDCRAFT_HOME: home,
  };
  return new Promise((resolve, reject) => {
    const started = performance.now();
    const terminal = spawn(process.execPath, [...args], { cols: 80, rows: 24, env });
    let elapsed: number | undefined;
    terminal.onData((text) => {
      if (elapsed !== undefined || !awaited || !text.includes(awaited)) return;
      elapsed = performance.now() - started;
      terminal.kill();
    });
    terminal.onExit(() => {
      if (awaited && elapsed === undefined) reject(new Error(`${label} showed no board`));
      else resolve(elapsed ?? performance.now() - started);
    });
  });
}

const home = mkdtempSync(join(tmpdir(), 'worldcraft-bench-'));
const times = CASES.map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, each] of CASES.entries()) times[index]?.push(await time(each, home));
}
rmSync(home, { recursive: true });

const medians = times.map(median);
printRow(`Start-up, median of ${ROUNDS}`, 'ms', 'ratio');
for (const [index, elapsed] of medians.entries()) {
  printRow(
    CASES[index]?.label ?? '',
    elapsed.toFixed(1),
    (elapsed / (medians[0] ?? NaN)).toFixed(2),
  );
}
const slowest = Math.max(...medians) / (medians[0] ?? NaN);
printRequired(
  'Slowest, against bare Node',
  slowest.toFixed(2),
  `≤ ${MOST_RATIO}`,
  slowest <= MOST_RATIO,
);

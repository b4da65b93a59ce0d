// Whether a long history slows the built program down. The data folders take turns, so that a busy
// machine slows them alike.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CLI } from '../cli.ts';
import { median, printRequired, printRow } from '../report.ts';
import { backupOf, sampleGames } from '../storage/history.ts';

const SIZES = [0, 1000, 10_000];
const ROUNDS = 21;
const MOST_SLOWDOWN = 1.25;
const MOST_STATS_MS = 500;

type Times = Record<string, number>;

const folder = mkdtempSync(join(tmpdir(), 'worldcraft-bench-'));
const envFor = (size: number): NodeJS.ProcessEnv => ({ WORLDCRAFT_HOME: join(folder, `${size}`) });

function timeCommand(size: number, ...args: string[]): number {
  const started = performance.now();
  execFileSync(process.execPath, [CLI, ...args], { env: envFor(size), stdio: 'ignore' });
  return performance.now() - started;
}

/** The time to a game's first turn, and then from each move to the next turn or the result. */
async function timeGame(size: number, command: string, moves: string[]): Promise<number[]> {
  const times: number[] = [];
  let started = performance.now();
  const child = spawn(process.execPath, [CLI, ...command.split(' '), '--json'], {
    env: envFor(size),
  });
  const closed = once(child, 'close');
  for await (const line of createInterface(child.stdout)) {
    if (!/^\{"event":"(turn|over)"/.test(line)) continue;
    const move = moves[times.length];
    times.push(performance.now() - started);
    started = performance.now();
    if (move !== undefined) child.stdin.write(`${move}\n`);
  }
  await closed;
  if (times.length !== moves.length + 1) throw new Error(`${command} did not end as planned`);
  return times;
}

async function timePlay(size: number): Promise<Times> {
  const [trivia = NaN] = await timeGame(size, 'play trivia', ['/resign']);
  const [noughts = NaN, ...moves] = await timeGame(size, 'play tic-tac-toe --vs human --first me', [
    '1',
    '4',
    '2',
    '5',
    '3',
  ]);
  return {
    'Starting tic-tac-toe': noughts,
    'Starting trivia': trivia,
    'Saving a move': median(moves.slice(0, -1)),
    'Saving a result': moves.at(-1) ?? NaN,
    stats: timeCommand(size, 'stats'),
  };
}

const samples = await sampleGames();
const whole: Times[] = [];
for (const size of SIZES) {
  const [file, bytes] = [join(folder, `${size}.json`), await backupOf(size, samples)];
  writeFileSync(file, bytes);
  whole.push({
    restore: timeCommand(size, 'restore', file),
    backup: timeCommand(size, 'backup', '-'),
    history: timeCommand(size, 'history'),
    'Size of the backup (kB)': bytes.length / 1000,
  });
}
const rounds = SIZES.map((): Times[] => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, size] of SIZES.entries()) rounds[index]?.push(await timePlay(size));
}
rmSync(folder, { recursive: true });

const labels = Object.keys(rounds[0]?.[0] ?? {});
const mediansOf = (label: string): number[] =>
  rounds.map((all) => median(all.map((times) => times[label] ?? NaN)));

printRow(`Stored games; ms, median of ${ROUNDS}`, ...SIZES.map(String));
for (const label of labels) printRow(label, ...mediansOf(label).map((ms) => ms.toFixed(1)));
printRow('Reading or writing everything; ms, one run');
for (const label of Object.keys(whole[0] ?? {}))
  printRow(label, ...whole.map((times) => (times[label] ?? NaN).toFixed(0)));
for (const label of labels) {
  const [few = NaN, many = NaN] = mediansOf(label).slice(-2);
  if (label === 'stats')
    printRequired('stats (ms)', many.toFixed(0), `< ${MOST_STATS_MS}`, many < MOST_STATS_MS);
  else {
    const ratio = many / few;
    printRequired(
      `${label}: 10,000 to 1,000`,
      ratio.toFixed(2),
      `≤ ${MOST_SLOWDOWN}`,
      ratio <= MOST_SLOWDOWN,
    );
  }
}

// Times one level in one language, in a process that has loaded nothing yet. The words to play come
// on standard input, so that no dictionary is read before the first move.
import { readFileSync } from 'node:fs';
import { DIFFICULTIES, LANGUAGES } from '@worldcraft/core';
import { printRequired, printRow } from '../report.ts';
import { reportMemory, Stopwatch } from '../stopwatch.ts';
import { computer, type Player, winRate } from './players.ts';

const LIMITS = { mean: 1, p99: 16 };
const MOST_FOR_A_PHRASE = 250;

export interface Trial {
  /** Words to time, by the name of their kind. */
  readonly words: Readonly<Record<string, readonly string[]>>;
  readonly phrases: readonly string[];
}

const difficulty = DIFFICULTIES.find((name) => name === process.argv[2]) ?? 'master';
const language = LANGUAGES.find((name) => name === process.argv[3]) ?? 'en';
const { words, phrases } = JSON.parse(readFileSync(0, 'utf8')) as Trial;
const label = `${difficulty}, ${language}`;

/** Plays each word as a match of its own, and gives the milliseconds of each move. */
async function play(secrets: readonly string[], stopwatch = new Stopwatch()): Promise<number[]> {
  const times: number[] = [];
  for (const secret of secrets) {
    const player = computer(difficulty);
    const timed: Player = async (view) => {
      const start = performance.now();
      const key = await stopwatch.time(() => player(view));
      times.push(performance.now() - start);
      return key;
    };
    await winRate(timed, language, [secret]);
  }
  return times;
}

for (const [index, [kind, secrets]] of Object.entries(words).entries()) {
  const stopwatch = new Stopwatch();
  const times = await play(secrets, stopwatch);
  if (index === 0) {
    printRow(`${label}: first move, cold (ms)`, (times[0] ?? NaN).toFixed(0));
    printRow(`${label}: slowest move, with loading (ms)`, Math.max(...times).toFixed(0));
  }
  stopwatch.report(`${label}, ${kind}`, LIMITS);
}
const slowest = Math.max(...(await play(phrases)));
printRequired(
  `${label}: slowest move in a long phrase (ms)`,
  slowest.toFixed(1),
  `≤ ${MOST_FOR_A_PHRASE}`,
  slowest <= MOST_FOR_A_PHRASE,
);
reportMemory();

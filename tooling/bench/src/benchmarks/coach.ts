// How the coach's accuracy rates good and bad play, and how long a review takes.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { content } from '@worldcraft/content';
import type { GameId, Language, Options, StoredGame } from '@worldcraft/core';
import { reviewGame } from '@worldcraft/core/coach';
import { playedGame, type Setting, type Skill } from '../coach/games.ts';
import { mean, printRequired, printRow } from '../report.ts';

const LEAST_FOR_MASTER = 95;
const MOST_FOR_RANDOM = 50;
const MOST_MILLISECONDS = 1000;

interface Trial extends Setting {
  readonly name: string;
  readonly games: number;
  /** Only the default sizes have a limit on time. */
  readonly limited: boolean;
}

interface Rated {
  readonly record: StoredGame;
  readonly accuracy: number | null;
  readonly time: number;
}

const guesser = { role: 'guesser' };

function trial(
  name: string,
  game: GameId,
  games: number,
  options: Options,
  language: Language = 'en',
): Trial {
  return { name, game, games, options, language, limited: !('pegs' in options) };
}

const TRIALS = [
  trial('Tic-tac-toe', 'tic-tac-toe', 500, {}),
  trial('Hangman, English', 'hangman', 60, guesser),
  trial('Hangman, Spanish', 'hangman', 60, guesser, 'es'),
  trial('Battleship', 'battleship', 40, {}),
  trial('Battleship, no touching', 'battleship', 20, { touching: false }),
  trial('Mastermind', 'mastermind', 300, guesser),
  trial('Bulls and Cows', 'mastermind', 100, { ...guesser, pegs: 4, colors: 10, repeats: false }),
  trial('Mastermind 5×8', 'mastermind', 15, { ...guesser, pegs: 5, colors: 8 }),
  trial('Mastermind 6×10', 'mastermind', 5, { ...guesser, pegs: 6, colors: 10 }),
];

async function rate(setting: Trial, skill: Skill): Promise<Rated[]> {
  const rated: Rated[] = [];
  for (let index = 0; index < setting.games; index++) {
    const record = await playedGame(setting, skill, `coach/${skill}/${index}`);
    const start = performance.now();
    const review = await reviewGame({ record, seat: 0 }, content);
    if (!review) throw new Error(`A game of ${setting.name} did not replay`);
    rated.push({ record, accuracy: review.accuracy, time: performance.now() - start });
  }
  return rated;
}

function coldTime(record: StoredGame): number {
  const script = join(import.meta.dirname, '../coach/cold.js');
  return Number(
    execFileSync(process.execPath, [script], { input: JSON.stringify(record), encoding: 'utf8' }),
  );
}

const accuracies = (rated: readonly Rated[]): number[] =>
  rated.flatMap(({ accuracy }) => accuracy ?? []);

for (const each of TRIALS) {
  const master = await rate(each, 'master');
  const normal = await rate(each, 'normal');
  const random = await rate(each, 'random');
  const [least, blind] = [Math.min(...accuracies(master)), mean(accuracies(random))];
  printRow(`${each.name}, ${each.games} games of each player`);
  printRow("  Master's accuracy: mean", mean(accuracies(master)).toFixed(1));
  printRequired(
    "  Master's accuracy: least",
    String(least),
    `≥ ${LEAST_FOR_MASTER}`,
    least >= LEAST_FOR_MASTER,
  );
  printRow("  Normal's accuracy: mean", mean(accuracies(normal)).toFixed(1));
  printRequired(
    '  Random play: mean',
    blind.toFixed(1),
    `≤ ${MOST_FOR_RANDOM}`,
    blind <= MOST_FOR_RANDOM,
  );

  const all = [...master, ...normal, ...random];
  const slowest = all.reduce((worst, other) => (other.time > worst.time ? other : worst));
  printRow('  Review: mean (ms)', mean(all.map(({ time }) => time)).toFixed(0));
  for (const [label, time] of [
    ['  Review: slowest (ms)', slowest.time],
    ['  Review: that game in a cold process (ms)', coldTime(slowest.record)],
  ] as const) {
    if (each.limited)
      printRequired(label, time.toFixed(0), `< ${MOST_MILLISECONDS}`, time < MOST_MILLISECONDS);
    else printRow(label, time.toFixed(0));
  }
}

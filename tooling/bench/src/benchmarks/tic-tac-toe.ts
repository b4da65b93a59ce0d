// The exact chances of each level against a random player, over every way a game can go.
import { content } from '@worldcraft/content';
import { DIFFICULTIES, type Difficulty, Random, type Seat } from '@worldcraft/core';
import { ticTacToe } from '@worldcraft/core/games/tic-tac-toe';
import { mean, printRow } from '../report.ts';
import { reportMemory, Stopwatch } from '../stopwatch.ts';

const { game } = ticTacToe;
const stopwatch = new Stopwatch();

/** Every cell that a level might choose, found by giving it each random value in turn. */
async function choices(difficulty: Difficulty, state: unknown, seat: Seat): Promise<Set<number>> {
  const cells = new Set<number>();
  for (let roll = 0.5; roll < 9; roll++) {
    const bot = ticTacToe.createBot(difficulty, { random: new Random(() => roll / 9), content });
    const move = (): Promise<number> => bot.move(game.view(state, seat));
    cells.add(await (difficulty === 'master' ? stopwatch.time(move) : move()));
  }
  return cells;
}

async function percent(difficulty: Difficulty, first: Seat, result: string): Promise<string> {
  const known = new Map<string, number>();
  const chance = async (state: unknown): Promise<number> => {
    const [seat] = game.toAct(state);
    if (seat === undefined) return Number(game.outcome(state)?.[0] === result);
    const key = game.view(state, 0).board.join();
    const chances = [];
    for (const cell of known.has(key)
      ? []
      : await choices(seat === 0 ? difficulty : 'easy', state, seat)) {
      const next = game.apply(state, seat, cell);
      if (next.ok) chances.push(await chance(next.value));
    }
    known.set(key, known.get(key) ?? mean(chances));
    return known.get(key) ?? NaN;
  };
  return (100 * (await chance(game.start({ first: 'random' }, { first })))).toFixed(2);
}

printRow('Tic-tac-toe against random play', ...DIFFICULTIES);
for (const [label, first, result] of [
  ['% won going first (at best 191/192, 99.48)', 0, 'win'],
  ['% won going second (at best 866/945, 91.64)', 1, 'win'],
  ['% lost going first', 0, 'loss'],
  ['% lost going second', 1, 'loss'],
] as const) {
  const cells = [];
  for (const difficulty of DIFFICULTIES) cells.push(await percent(difficulty, first, result));
  printRow(label, ...cells);
}
stopwatch.report("Master's move", { p99: 16 });
reportMemory();

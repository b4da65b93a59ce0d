import { type Bot, type Content, type Difficulty, seededRandom } from '@worldcraft/core';
import {
  battleship,
  type BattleshipTypes,
  type BattleshipView,
  shipCells,
  type Shot,
} from '@worldcraft/core/games/battleship';
import type { Stopwatch } from '../stopwatch.ts';
import { densityShooter } from './density.ts';
import type { Fleet, Rival } from './rivals.ts';

type Memory = BattleshipTypes['memory'] | undefined;

export interface Trial {
  readonly shooter: Difficulty | 'density';
  readonly rival: Rival;
  readonly touching: boolean;
  /** How many games are measured in all. */
  readonly games: number;
  /** How many of them are played running against one rival, who is remembered meanwhile. */
  readonly run?: number;
  /** How many of the rival's fleets are learnt before a run. */
  readonly learnt?: number;
  readonly stopwatch?: Stopwatch;
}

const content: Content = { questions: () => Promise.resolve([]), words: () => Promise.resolve([]) };

function viewOf(touching: boolean, fleet: Fleet | null, shots: readonly Shot[]): BattleshipView {
  return { seat: 0, touching, fleet, shots, incoming: [], rivalFleet: null };
}

/** The fleets that a computer player hides. */
export function hiddenBy(level: Difficulty, touching: boolean): Rival {
  return async (random) => {
    const bot = battleship.createBot(level, { random, content });
    const move = await bot.move(viewOf(touching, null, []));
    if (move.kind !== 'fleet') throw new Error('The bot placed no fleet.');
    return move.fleet;
  };
}

async function shotsToSink(
  bot: Bot<BattleshipTypes>,
  fleet: Fleet,
  { touching, stopwatch }: Trial,
): Promise<number> {
  const ships = fleet.map((each) => ({ ship: each.ship, left: new Set(shipCells(each)) }));
  let shots: readonly Shot[] = [];
  while (ships.some(({ left }) => left.size > 0)) {
    const view = viewOf(touching, fleet, shots);
    const move = await (stopwatch ? stopwatch.time(() => bot.move(view)) : bot.move(view));
    if (move.kind !== 'shot' || shots.some(({ cell }) => cell === move.cell)) {
      throw new Error('The bot made an illegal move.');
    }
    const struck = ships.find(({ left }) => left.delete(move.cell));
    const sunk = struck?.left.size === 0 ? struck.ship : null;
    shots = [...shots, { cell: move.cell, hit: struck !== undefined, sunk }];
  }
  return shots.length;
}

/** The shots that each game took. The seeds are the same for every shooter. */
export async function shotCounts(trial: Trial): Promise<number[]> {
  const { shooter, rival, touching, games, run = 1, learnt = 0 } = trial;
  const counts: number[] = [];
  while (counts.length < games) {
    const seed = `run ${counts.length}`;
    const placing = seededRandom(`${seed}/fleets`);
    let memory: Memory;
    for (let game = 0; game < learnt + run && counts.length < games; game++) {
      const fleet = await rival(placing, seed, game);
      if (game >= learnt) {
        const random = seededRandom(`${seed}/shots/${game}`);
        const bot =
          shooter === 'density'
            ? densityShooter(random)
            : battleship.createBot(shooter, { random, content, memory });
        counts.push(await shotsToSink(bot, fleet, trial));
      }
      const over = { ...viewOf(touching, fleet, []), rivalFleet: fleet };
      memory = battleship.learner?.learn(memory, over);
    }
  }
  return counts;
}

import type { Strategies, Strategy } from '../../../kit/bot.ts';
import { DIRECTIONS, neighbour } from '../../../kit/grid.ts';
import { best } from '../../../kit/lists.ts';
import type { Random } from '../../../kit/random.ts';
import { randomFleet } from '../fleet.ts';
import { elusiveFleet } from '../hiding.ts';
import { columnOf, rowOf, SEA } from '../sea.ts';
import type { BattleshipMove, BattleshipTypes, BattleshipView } from '../types.ts';
import { aimBy } from './aim.ts';
import { beliefsFrom } from './habits.ts';
import { heatOf } from './heat.ts';
import { CELLS } from './placements.ts';
import { sunkHypotheses } from './sunk-ships.ts';

/** Rates the cells not yet shot: the highest is shot next. */
type Aim = (view: BattleshipView) => (cell: number) => number;

/** Extends a line of hits, else tries beside one, else hunts on a checkerboard. */
const huntAndTarget: Aim = (view) => {
  const possible = sunkHypotheses(view);
  const isOpen = (cell: number | undefined): cell is number =>
    cell !== undefined && possible.some(({ open }) => open.has(cell));

  return (cell) => {
    if (possible.every(({ barred }) => barred.has(cell))) return -1;
    const lineScores = DIRECTIONS.map((direction) => {
      const next = neighbour(SEA, cell, direction);
      if (!isOpen(next)) return 0;
      return isOpen(neighbour(SEA, next, direction)) ? 3 : 2;
    });
    return Math.max(...lineScores, (rowOf(cell) + columnOf(cell)) % 2);
  };
};

function shoot(aim: Aim, random: Random, view: BattleshipView): BattleshipMove {
  const isShot = new Array<boolean>(SEA.cells).fill(false);
  for (const { cell } of view.shots) isShot[cell] = true;
  const untried = CELLS.filter((cell) => !isShot[cell]);
  // Only a rival who lies can outlast the whole board.
  const cells = untried.length > 0 ? best(untried, aim(view)) : CELLS;
  return { kind: 'shot', cell: random.pick(cells) };
}

function player(random: Random, hide: typeof randomFleet, aim: Aim): Strategy<BattleshipTypes> {
  return (view) =>
    view.fleet === null
      ? { kind: 'fleet', fleet: hide(random, view.touching) }
      : shoot(aim, random, view);
}

export const strategies: Strategies<BattleshipTypes> = {
  easy: ({ random }) => player(random, randomFleet, () => () => 0),
  normal: ({ random }) => player(random, randomFleet, huntAndTarget),
  master({ random, memory }) {
    const beliefs = beliefsFrom(memory);
    return player(random, elusiveFleet, (view) => aimBy(heatOf(view, beliefs)));
  },
};

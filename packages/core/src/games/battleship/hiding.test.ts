import { expect, test } from 'vitest';
import { context, mean, optionsOf } from '../../../test/games.ts';
import type { Difficulty } from '../../kit/common-options.ts';
import { at, range } from '../../kit/lists.ts';
import { seededRandom } from '../../kit/random.ts';
import { fleetProblem, shipCells } from './fleet.ts';
import { elusiveFleet } from './hiding.ts';
import { battleship, type BattleshipTypes } from './index.ts';
import { formatFleet } from './notation.ts';
import { depthOf } from './sea.ts';

const deal = async (seed: number, computer: Difficulty) =>
  battleship.dealer.deal(optionsOf(battleship), context<BattleshipTypes>(seed, { computer }));

test.each([true, false])('with touching %s, the master varies a legal fleet', (touching) => {
  const random = seededRandom('elusive');
  const fleets = range(300).map(() => elusiveFleet(random, touching));
  expect(fleets.filter((fleet) => fleetProblem(fleet, touching))).toEqual([]);
  expect(new Set(fleets.map(formatFleet)).size).toBe(fleets.length);

  // By chance, one patrol boat in five lies along the rim.
  const alongRim = fleets.map((fleet) => shipCells(at(fleet, -1)).every((cell) => !depthOf(cell)));
  expect(mean(alongRim.map(Number))).toBeGreaterThan(0.45);
  expect(mean(alongRim.map(Number))).toBeLessThan(0.75);
});

test('a seed gives the master a fleet of its own, and the same player starts', async () => {
  for (const seed of range(20)) {
    const [normal, master] = [await deal(seed, 'normal'), await deal(seed, 'master')];
    expect(await deal(seed, 'easy')).toEqual(normal);
    expect(master.first).toBe(normal.first);
    expect(master.fleet).not.toBe(normal.fleet);
  }
});

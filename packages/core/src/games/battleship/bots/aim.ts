// Which shot to take, given the heat map. Every hit has to be made sooner or later, so only misses
// cost, and the likeliest cell is not always the one that saves most of them. The constants were
// tuned together, by an evolution strategy on random fleets.
import { at, range } from '../../../kit/lists.ts';
import { FLEET } from '../fleet.ts';
import { columnOf, rowOf, SEA, SIZE } from '../sea.ts';
import type { Ship } from '../types.ts';
import type { Heat, Unhit } from './heat.ts';
import { CELLS, NEAR } from './placements.ts';

/** The game lasts until the hardest ship is found, and long ones turn up along the way. */
const URGENCY: Readonly<Record<Ship, number>> = {
  carrier: 0.65,
  battleship: 0.78,
  submarine: 1,
  destroyer: 1,
  patrol: 1.85,
};
/** Urgency also grows with the number of places left to a ship, raised to this power. */
const PLACES_POWER = 0.38;
/** A shot beside a cell covers many of the same placements, and one at its corner different ones. */
const NEIGHBOUR = { side: -0.098, corner: 0.024 };
/** The bonus for keeping to the lattice, while the patrol boat is afloat and afterwards. */
const LATTICE = { patrol: 0.3, longer: 0.11 };
/** While finishing a ship off: the weight of the search for the others, and of the lattice. */
const WHILE_FINISHING = { search: 2.1, lattice: 0.15 };
/** A chance that is 1 but for rounding. */
const CERTAIN = 0.999;

const inLine = (a: number, b: number): boolean =>
  rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b);
const SIDES = NEAR.map((near, cell) => near.filter((to) => to !== cell && inLine(cell, to)));
const CORNERS = NEAR.map((near, cell) => near.filter((to) => !inLine(cell, to)));
const LONGEST = Math.max(...Object.values(FLEET));
/** By the length of a ship, and then by cell: the lattice that it is on, for each slant. */
const LATTICES = range(LONGEST + 1).map((length) => ({
  rising: Uint8Array.from(CELLS, (cell) => (rowOf(cell) + columnOf(cell)) % length),
  falling: Uint8Array.from(
    CELLS,
    (cell) => length + ((rowOf(cell) + SIZE - columnOf(cell)) % length),
  ),
}));

/**
 * Every n-th diagonal crosses each place of a ship of length n. Of all such lattices, slanting
 * either way, this tells the cells of those that take fewest shots to finish.
 */
function cheapestLattice({ ship, chances }: Unhit): (cell: number) => boolean {
  const { rising, falling } = at(LATTICES, FLEET[ship]);
  const costs = new Array<number>(2 * FLEET[ship]).fill(0);
  for (let cell = 0; cell < chances.length; cell++) {
    if (!chances[cell]) continue;
    const up = rising[cell] ?? 0;
    const down = falling[cell] ?? 0;
    costs[up] = (costs[up] ?? 0) + 1;
    costs[down] = (costs[down] ?? 0) + 1;
  }
  const least = Math.min(...costs);
  if (least === Math.max(...costs)) return () => false;
  return (cell) => costs[rising[cell] ?? 0] === least || costs[falling[cell] ?? 0] === least;
}

/** For each cell, the chance of finding a new ship there, with each ship counted by its urgency. */
function searchWorth(unhit: readonly Unhit[]): number[] {
  const urgencies = unhit.map(({ ship, places }) => URGENCY[ship] * (places + 1) ** PLACES_POWER);
  const meanUrgency = urgencies.reduce((sum, urgency) => sum + urgency) / unhit.length;
  const worth = new Array<number>(SEA.cells).fill(0);
  unhit.forEach(({ chances }, index) => {
    const urgency = at(urgencies, index) / meanUrgency;
    for (let cell = 0; cell < chances.length; cell++) {
      worth[cell] = (worth[cell] ?? 0) + urgency * (chances[cell] ?? 0);
    }
  });
  return worth;
}

function sumOver(values: readonly number[], cells: readonly number[] = []): number {
  let sum = 0;
  for (const cell of cells) sum += values[cell] ?? 0;
  return sum;
}

/** Rates the cells not yet shot: the highest is the one to shoot. */
export function aimBy({ damaged, unhit }: Heat): (cell: number) => number {
  const shortest = unhit.at(-1);
  if (!shortest) return () => 0;
  const worth = searchWorth(unhit);
  const finishing = damaged.some((chance) => chance > 0);
  const onLattice = cheapestLattice(shortest);
  const latticeBonus = shortest.ship === 'patrol' ? LATTICE.patrol : LATTICE.longer;

  return (cell) => {
    const own = worth[cell] ?? 0;
    const chance = damaged[cell] ?? 0;
    if (own + chance === 0) return -Infinity;
    if (chance > CERTAIN) return Infinity;
    const bonus = onLattice(cell) ? latticeBonus : 0;
    const around =
      NEIGHBOUR.side * sumOver(worth, SIDES[cell]) +
      NEIGHBOUR.corner * sumOver(worth, CORNERS[cell]);
    const search = (own + around) * (1 + bonus);
    if (!finishing) return search;
    return (chance + WHILE_FINISHING.search * search) * (1 + WHILE_FINISHING.lattice * bonus);
  };
}

import { range } from '../../kit/lists.ts';
import type { Language } from '../../kit/messages.ts';
import type { Random } from '../../kit/random.ts';
import { problem } from '../../kit/result.ts';
import { areNear, columnOf, rowOf, SEA, SIZE } from './sea.ts';
import { shipMessages } from './ship-messages.ts';
import type { Fleet, FleetProblem, Placement, Ship, Shot } from './types.ts';

/** Each ship's length, in the order in which a fleet is placed and written. */
export const FLEET: Readonly<Record<Ship, number>> = {
  carrier: 5,
  battleship: 4,
  submarine: 3,
  destroyer: 3,
  patrol: 2,
};

export const SHIPS = Object.keys(FLEET) as readonly Ship[];

/** What a ship is called in a language. */
export function shipName(ship: Ship, language: Language): string {
  return shipMessages[language][ship];
}

/** The cells of a ship that lies on the board. */
export function shipCells({ ship, cell, across }: Placement): number[] {
  return range(FLEET[ship]).map((step) => cell + step * (across ? 1 : SIZE));
}

/** How many cells of a ship stick out past the edge. */
export function overhang({ ship, cell, across }: Placement): number {
  return Math.max(0, (across ? columnOf(cell) : rowOf(cell)) + FLEET[ship] - SIZE);
}

/** Every way in which a ship can lie on an empty board. */
export function allPlacements(ship: Ship): Placement[] {
  return range(SEA.cells)
    .flatMap((cell) => [true, false].map((across) => ({ ship, cell, across })))
    .filter((placement) => overhang(placement) === 0);
}

const PLACEMENTS_BY_SHIP = SHIPS.map(allPlacements);

/** Why a ship cannot join those already placed, if it cannot. */
export function placementProblem(
  placement: Placement,
  placed: Fleet,
  touching: boolean,
): FleetProblem | undefined {
  const { ship } = placement;
  if (overhang(placement) > 0) return problem('ship-off-board', { ship });
  const cells = shipCells(placement);
  const firstThat = (meets: (a: number, b: number) => boolean): Ship | undefined =>
    placed.find((other) => shipCells(other).some((a) => cells.some((b) => meets(a, b))))?.ship;

  const under = firstThat((a, b) => a === b);
  if (under) return problem('ships-overlap', { ship, other: under });
  const beside = touching ? undefined : firstThat(areNear);
  return beside && problem('ships-touch', { ship, other: beside });
}

/** The first fault of a whole fleet, if it has one. */
export function fleetProblem(fleet: Fleet, touching: boolean): FleetProblem | undefined {
  if (fleet.length !== SHIPS.length) return problem('not-a-fleet', {});
  for (const [index, placement] of fleet.entries()) {
    const fault = placementProblem(placement, fleet.slice(0, index), touching);
    if (fault) return fault;
  }
  return undefined;
}

/** Picks each ship from its choices. An illegal fleet is picked again whole, which adds no bias. */
export function pickFleet(random: Random, touching: boolean, choices: readonly Fleet[]): Fleet {
  for (;;) {
    const fleet = choices.map((placements) => random.pick(placements));
    if (!fleetProblem(fleet, touching)) return fleet;
  }
}

/** Every legal fleet is as likely as any other. */
export function randomFleet(random: Random, touching: boolean): Fleet {
  return pickFleet(random, touching, PLACEMENTS_BY_SHIP);
}

function covers({ ship, cell, across }: Placement, target: number): boolean {
  const steps = (target - cell) / (across ? 1 : SIZE);
  return Number.isInteger(steps) && steps >= 0 && steps < FLEET[ship];
}

/** What a shot at a fleet does, after the earlier ones. */
export function fire(cell: number, target: Fleet, earlier: readonly Shot[]): Shot {
  const struck = target.find((placement) => covers(placement, cell));
  if (!struck) return { cell, hit: false, sunk: null };
  const sinks = shipCells(struck).every(
    (part) => part === cell || earlier.some((shot) => shot.cell === part),
  );
  return { cell, hit: true, sunk: sinks ? struck.ship : null };
}

import { at } from '../../../kit/lists.ts';
import { SHIPS } from '../fleet.ts';
import { columnOf, depthOf, isInCorner, rowOf, SIZE } from '../sea.ts';
import { type IndexedPlacement, PLACEMENTS, placementsOf } from './placements.ts';

/**
 * A way of placing ships: how many times likelier than chance it makes a placement, after these
 * fleets.
 */
export type Style = (
  placement: IndexedPlacement,
  earlier: readonly (readonly IndexedPlacement[])[],
) => number;

type Trait = (placement: IndexedPlacement) => boolean;

/** The odds by which a rival may prefer a trait: often, as a rule, or without fail. */
const PREFERENCES = [5, 25, 1000];
/** The shares of a rival's ships that may go back to an earlier place: some, or nearly all. */
const REUSE_SHARES = [0.3, 0.95];
/** How many fleets back a ship's earlier places are looked for. */
const FLEETS_COMPARED = 6;
/** The side of the square that counts as a corner. */
const CORNER = 2;

function favouring(trait: Trait): Style[] {
  const shares = SHIPS.map(placementsOf).map(
    (placements) => placements.filter(trait).length / placements.length,
  );
  return PREFERENCES.map((preference) => {
    const odds = PLACEMENTS.map(
      (placement) =>
        (trait(placement) ? preference : 1) /
        (1 + (preference - 1) * at(shares, SHIPS.indexOf(placement.ship))),
    );
    return ({ id }) => odds[id] ?? 0;
  });
}

function reusingPlaces(reuse: number): Style {
  return (placement, earlier) => {
    const latest = earlier.slice(-FLEETS_COMPARED);
    if (latest.length === 0) return 1;
    const share = latest.filter((fleet) => fleet.includes(placement)).length / latest.length;
    return 1 - reuse + reuse * share * placementsOf(placement.ship).length;
  };
}

const ZONES: readonly Trait[] = [
  ({ cells }) => cells.every((cell) => depthOf(cell) === 0),
  ({ cells }) => cells.some((cell) => depthOf(cell) === 0),
  ({ cells }) => cells.every((cell) => depthOf(cell) > 0),
  ({ cells }) => cells.every((cell) => depthOf(cell) > 1),
  ({ cells }) => cells.some((cell) => isInCorner(cell, CORNER)),
  ...[rowOf, columnOf].flatMap((lineOf): Trait[] => [
    ({ cells }) => cells.every((cell) => lineOf(cell) < SIZE / 2),
    ({ cells }) => cells.every((cell) => lineOf(cell) >= SIZE / 2),
  ]),
];

const HEADINGS: readonly Trait[] = [({ across }) => across, ({ across }) => !across];

/** The styles of one family exclude each other. Those of different families combine. */
export const FAMILIES: readonly (readonly Style[])[] = [
  ZONES.flatMap(favouring),
  HEADINGS.flatMap(favouring),
  REUSE_SHARES.map(reusingPlaces),
];

import { at } from '../../../kit/lists.ts';
import { SHIPS } from '../fleet.ts';
import { columnOf, depthOf, isInCorner, rowOf, SIZE } from '../sea.ts';
import { type Hull, HULLS, hullsOf } from './hulls.ts';

/** A way of placing ships: how many times likelier than chance it makes a hull, after these fleets. */
export type Style = (hull: Hull, earlier: readonly (readonly Hull[])[]) => number;

type Trait = (hull: Hull) => boolean;

/** The odds by which a rival may prefer a trait: often, as a rule, or without fail. */
const LIKINGS = [5, 25, 1000];
/** The shares of a rival's ships that may go back to an earlier place: some, or nearly all. */
const LOYALTIES = [0.3, 0.95];
/** How many fleets back a ship's earlier places are looked for. */
const HAUNTS = 6;
/** The side of the square that counts as a corner. */
const CORNER = 2;

function favouring(trait: Trait): Style[] {
  const shares = SHIPS.map(hullsOf).map((hulls) => hulls.filter(trait).length / hulls.length);
  return LIKINGS.map((liking) => {
    const odds = HULLS.map(
      (hull) =>
        (trait(hull) ? liking : 1) / (1 + (liking - 1) * at(shares, SHIPS.indexOf(hull.ship))),
    );
    return ({ id }) => odds[id] ?? 0;
  });
}

function returning(loyalty: number): Style {
  return (hull, earlier) => {
    const latest = earlier.slice(-HAUNTS);
    if (latest.length === 0) return 1;
    const share = latest.filter((fleet) => fleet.includes(hull)).length / latest.length;
    return 1 - loyalty + loyalty * share * hullsOf(hull.ship).length;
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
  LOYALTIES.map(returning),
];

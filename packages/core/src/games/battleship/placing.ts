import type { Gesture, Step } from '../../kit/controls.ts';
import { neighbour } from '../../kit/grid.ts';
import { overhang, placementProblem, randomFleet, shipCells, SHIPS } from './fleet.ts';
import { formatFleet, readPlacements } from './notation.ts';
import { readCell, SEA, SIZE } from './sea.ts';
import type { BattleshipDraft, BattleshipTypes, Fleet, Ship } from './types.ts';

type Layout = Omit<BattleshipDraft, 'inHand'>;
type Placing = Step<BattleshipTypes>;

function unplaced(placed: Fleet): Ship[] {
  return SHIPS.filter((ship) => !placed.some((placement) => placement.ship === ship));
}

/** Takes up a ship at the cursor, pulled back from the edge so that all of it shows. */
export function holding(
  layout: Layout,
  touching: boolean,
  ship = unplaced(layout.placed)[0],
): BattleshipDraft {
  const { across, placed } = layout;
  if (!ship) return { ...layout, inHand: null };
  const cursor =
    layout.cursor - overhang({ ship, cell: layout.cursor, across }) * (across ? 1 : SIZE);
  const placement = { ship, cell: cursor, across };
  const fits = !placementProblem(placement, placed, touching);
  return { cursor, across, placed, inHand: { ...placement, fits } };
}

/** Takes up any ship: from where it lies, if it is on the board. */
function lift(draft: BattleshipDraft, ship: Ship | undefined, touching: boolean): Placing {
  if (!ship) return { draft };
  const { cell: cursor = draft.cursor, across = draft.across } =
    draft.placed.find((each) => each.ship === ship) ?? {};
  const placed = draft.placed.filter((each) => each.ship !== ship);
  return { draft: holding({ cursor, across, placed }, touching, ship) };
}

/** Puts ships down one by one, as far as the first that may not lie there. */
function putDown(draft: BattleshipDraft, placements: Fleet, touching: boolean): Placing {
  let { placed, cursor, across } = draft;
  for (const placement of placements) {
    ({ cell: cursor, across } = placement);
    const problem = placementProblem(placement, placed, touching);
    if (problem)
      return { draft: holding({ cursor, across, placed }, touching, placement.ship), problem };
    placed = [...placed, placement];
  }
  return { draft: nextFreeBerth({ cursor, across, placed }, touching) };
}

/** Offers the next ship where it fits, rather than on top of the last one. */
function nextFreeBerth(layout: Layout, touching: boolean): BattleshipDraft {
  const stride = layout.across ? SIZE : 1;
  for (let step = 0; step < SIZE; step++) {
    const draft = holding(
      { ...layout, cursor: (layout.cursor + step * stride) % SEA.cells },
      touching,
    );
    if (draft.inHand?.fits) return draft;
  }
  return holding(layout, touching);
}

function launch(draft: BattleshipDraft): Placing {
  const inOrder = draft.placed.toSorted((a, b) => SHIPS.indexOf(a.ship) - SHIPS.indexOf(b.ship));
  return { draft, move: formatFleet(inOrder) };
}

function putDownInHand(draft: BattleshipDraft, touching: boolean): Placing {
  if (!draft.inHand) return launch(draft);
  const { ship, cell, across } = draft.inHand;
  return putDown(draft, [{ ship, cell, across }], touching);
}

/** `ship:NAME` takes that ship up. A cell takes the ship in hand, or else gives up the one on it. */
function pick(draft: BattleshipDraft, picked: string, touching: boolean): Placing {
  const cursor = readCell(picked);
  if (cursor === undefined)
    return lift(
      draft,
      SHIPS.find((ship) => picked === `ship:${ship}`),
      touching,
    );
  if (draft.inHand)
    return putDownInHand(holding({ ...draft, cursor }, touching, draft.inHand.ship), touching);
  return lift(
    { ...draft, cursor },
    draft.placed.find((each) => shipCells(each).includes(cursor))?.ship,
    touching,
  );
}

export function stepPlacing(draft: BattleshipDraft, gesture: Gesture, touching: boolean): Placing {
  const changed = (change: Partial<Layout>): Placing => ({
    draft: holding({ ...draft, ...change }, touching, draft.inHand?.ship),
  });
  switch (gesture.kind) {
    case 'arrow':
      return changed({ cursor: neighbour(SEA, draft.cursor, gesture.direction) ?? draft.cursor });
    case 'point':
      return changed({ cursor: readCell(gesture.cell) ?? draft.cursor });
    case 'rotate':
      return changed({ across: !draft.across });
    case 'shuffle':
      return {
        draft: holding({ ...draft, placed: randomFleet(gesture.random, touching) }, touching),
      };
    case 'confirm':
      return putDownInHand(draft, touching);
    case 'pick':
      return pick(draft, gesture.cell, touching);
    case 'back':
      return lift(draft, draft.placed.at(-1)?.ship, touching);
    case 'write':
      return { draft };
  }
}

/** Takes the next ships typed on their own. A whole fleet is a move, and is left to the game. */
export function enterShips(
  draft: BattleshipDraft,
  typed: string,
  touching: boolean,
): Placing | undefined {
  const placements = readPlacements(typed, nextShips(draft));
  if (!placements?.length || placements.length === SHIPS.length) return undefined;
  const step = putDown(draft, placements, touching);
  return step.draft.inHand ? step : launch(step.draft);
}

/** The ships that typed places are for: the one in hand, then the rest in the fleet's order. */
function nextShips({ inHand, placed }: BattleshipDraft): Ship[] {
  return inHand ? [inHand.ship, ...unplaced([...placed, inHand])] : [];
}

/** Shows a line being typed: the ships that it has finished, and the last one still in hand. */
export function previewShips(
  draft: BattleshipDraft,
  typed: string,
  touching: boolean,
): BattleshipDraft {
  const whole = readPlacements(typed)?.length === SHIPS.length;
  // The last ship may still lack its heading, or be no more than the letter of its row.
  const readings = [typed, typed + (draft.across ? 'h' : 'v'), typed.trimEnd().slice(0, -1)];
  const placements = readings
    .map((text) => readPlacements(text, whole ? SHIPS : nextShips(draft)))
    .find(Boolean);
  const last = placements?.at(-1);
  if (!placements || !last) return draft;
  const before = putDown(
    { ...draft, placed: whole ? [] : draft.placed },
    placements.slice(0, -1),
    touching,
  );
  if (before.problem) return before.draft;
  return holding({ ...before.draft, cursor: last.cell, across: last.across }, touching, last.ship);
}

/** The ships put down so far, as in "carrier:A1h patrol:C3v". */
export function writePlaced({ placed }: BattleshipDraft): string {
  return placed.map((placement) => `${placement.ship}:${formatFleet([placement])}`).join(' ');
}

/** Puts those ships down on an empty draft, as far as the first that may not lie there. */
export function readPlaced(
  empty: BattleshipDraft,
  text: string,
  touching: boolean,
): BattleshipDraft {
  const places = new Map(
    text.split(' ').map((part) => part.split(':') as [string, string | undefined]),
  );
  const placements = [...places].flatMap(([name, place = '']) => {
    const ships = SHIPS.filter((ship) => ship === name);
    return readPlacements(place, ships) ?? [];
  });
  return putDown(empty, placements, touching).draft;
}

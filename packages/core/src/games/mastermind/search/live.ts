import { at } from '../../../kit/lists.ts';
import { pack, type Packed } from '../score.ts';
import type { Row, Size } from '../types.ts';
import { Planner } from './planner.ts';
import { sampledGuess } from './sampling.ts';
import { type CodeSpace, spaceOf } from './space.ts';
import { Symmetry } from './symmetry.ts';

/** With no more codes left than this the search is exact, so a stored tree stops here. */
export const ENDGAME = 20;

// These keep a move well under 250 ms. The work is the codes left times all the codes.
const SOLVED_SIZE = 625;
const LARGEST_SEARCHED = 50_000;
const WORK_TO_PLAN = 1_000_000;
const WORK_TO_SCORE = 8_000_000;
const BREADTH = 3;

const planners = new WeakMap<CodeSpace, Planner>();

function plannerOf(space: CodeSpace): Planner {
  const exact = space.codes.length <= SOLVED_SIZE ? Infinity : ENDGAME;
  const planner =
    planners.get(space) ?? new Planner(space, (codes) => (codes <= exact ? Infinity : BREADTH));
  planners.set(space, planner);
  return planner;
}

function symmetryAfter(size: Size, rows: readonly Row[]): Symmetry {
  return Symmetry.after(
    size,
    rows.flatMap(({ guess }) => (guess === null ? [] : pack(guess))),
  );
}

/** In an endgame, the fewest guesses in all that begin with this one, if the size can be searched. */
export function exactTotal(size: Size, rows: readonly Row[], guess: string): number | undefined {
  const space = spaceOf(size);
  if (space.codes.length > LARGEST_SEARCHED) return undefined;
  const ids = space.fitting(rows);
  if (ids.length > ENDGAME) return undefined;
  const position = { ids, symmetry: symmetryAfter(size, rows) };
  return plannerOf(space).opening(space.codes.indexOf(pack(guess)), position)?.total;
}

/** The best guess that a quick search finds after these rows. Some code must fit them. */
export function searchedGuess(size: Size, rows: readonly Row[]): Packed {
  const space = spaceOf(size);
  const ids = space.peekFitting(rows);
  if (ids.length <= 2) return space.codeAt(at(ids, 0));
  const work = ids.length * space.codes.length;
  if (space.codes.length > LARGEST_SEARCHED || work > WORK_TO_SCORE)
    return sampledGuess(space, ids);

  const position = { ids: Array.from(ids), symmetry: symmetryAfter(size, rows) };
  const planner = plannerOf(space);
  const plan = ids.length <= ENDGAME || work <= WORK_TO_PLAN ? planner.plan(position) : undefined;
  return space.codeAt((plan ?? at(planner.likeliest(position, 1), 0)).guess);
}

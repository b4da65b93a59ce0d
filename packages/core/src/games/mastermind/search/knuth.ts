import { at } from '../../../kit/lists.ts';
import { pack } from '../score.ts';
import type { Size } from '../types.ts';
import { Scales } from './scales.ts';
import { type CodeId, Space } from './space.ts';
import { Symmetry } from './symmetry.ts';

/**
 * Knuth's rule: the guess whose worst reply leaves the fewest codes. On a tie, a code that still
 * fits comes first, and then the lowest. It is the field's yardstick for a search's speed.
 */
class Knuth {
  readonly #space: Space;
  readonly #scales: Scales;

  constructor(space: Space) {
    this.#space = space;
    this.#scales = new Scales(space);
  }

  guess(ids: readonly CodeId[], symmetry: Symmetry): CodeId {
    const space = this.#space;
    const scales = this.#scales;
    const fitting = ids.toSorted((a, b) => space.codeAt(a) - space.codeAt(b));
    let chosen = at(fitting, 0);
    let fewest = ids.length;
    scales.load(ids);
    for (const id of fitting) {
      if (fewest === 1) return chosen;
      const worst = symmetry.admits(space.codeAt(id)) ? scales.worst(id, fewest) : fewest;
      if (worst < fewest) [chosen, fewest] = [id, worst];
    }

    // Bags come in no order of codes, so a lower code may yet tie with one that does not fit.
    let tiesBelow = -1;
    const limitFor = (id: CodeId): number => fewest + Number(space.codeAt(id) < tiesBelow);
    for (const bag of space.bags) {
      if (limitFor(bag.start) === 1 || !symmetry.admitsColors(bag.colors, scales.absent)) continue;
      const least = leastWorst(scales.groups(bag), space.size.pegs);
      const mayRepeat = symmetry.mayRepeat(bag.colors);
      for (let id = bag.start; id < bag.end; id++) {
        const limit = limitFor(id);
        if (least >= limit) break;
        if (mayRepeat && !symmetry.admits(space.codeAt(id))) continue;
        const worst = scales.worst(id, limit);
        if (worst < limit) [chosen, fewest, tiesBelow] = [id, worst, space.codeAt(id)];
      }
    }
    return chosen;
  }
}

/** The largest part, were each group to split evenly. */
function leastWorst(groups: Int32Array, pegs: number): number {
  let worst = 0;
  for (let common = 0; common <= pegs; common++)
    worst = Math.max(worst, Math.ceil((groups[common] ?? 0) / Math.min(common + 1, pegs)));
  return worst;
}

/** The guesses that Knuth's rule takes over every code, after an opening of the caller's choice. */
export function knuthTotal(size: Size, opening?: string): number {
  const space = new Space(size);
  const knuth = new Knuth(space);
  const total = (ids: readonly CodeId[], symmetry: Symmetry, given?: CodeId): number => {
    if (ids.length <= 2) return 2 * ids.length - 1;
    const guess = given ?? knuth.guess(ids, symmetry);
    const following = symmetry.following(space.codeAt(guess));
    let sum = ids.length;
    for (const part of space.split(ids, guess).values()) sum += total(part, following);
    return sum;
  };
  const first = opening === undefined ? undefined : space.codes.indexOf(pack(opening));
  return total(space.fitting([]), Symmetry.after(size, []), first);
}

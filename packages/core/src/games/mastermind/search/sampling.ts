import { at, range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { type Packed, score, SCORES } from '../score.ts';
import type { Size } from '../types.ts';
import type { CodeSpace } from './space.ts';
import { estimatedCost } from './partition-cost.ts';

/** How many of the codes that fit are sampled. */
const SAMPLE = 1200;
/** The most scores to compute in choosing starting points, and as many again in hill climbing. */
const EFFORT = 500_000;

/** The codes that differ from this one in one peg, or by two pegs changing places. */
function neighbours(code: Packed, { pegs, colors, repeats }: Size): Packed[] {
  const shifts = range(pegs).map((peg) => 4 * peg);
  const pegAt = (shift: number): number => (code >> shift) & 15;
  const change = (shift: number, color: number): number => (pegAt(shift) ^ color) << shift;
  const allowed = range(colors).filter((color) => repeats || !shifts.map(pegAt).includes(color));
  return shifts.flatMap((shift, peg) => [
    ...allowed.map((color) => code ^ change(shift, color)),
    ...shifts
      .slice(peg + 1)
      .map((other) => code ^ change(shift, pegAt(other)) ^ change(other, pegAt(shift))),
  ]);
}

/**
 * A good guess where there are too many to score them all: hill climbing from the best of a sample
 * of the codes that fit.
 */
export function sampledGuess(space: CodeSpace, ids: Int32Array): Packed {
  const random = seededRandom('sample');
  const sample = ids.length <= SAMPLE ? ids : range(SAMPLE).map(() => random.pick(ids));
  const codes = Int32Array.from(sample, (id) => space.codeAt(id));
  const { steps, unit } = estimatedCost(codes.length);
  const { pegs } = space.size;
  const parts = new Int32Array(SCORES);
  const costOf = (guess: Packed): number => {
    parts.fill(0);
    let cost = 0;
    for (const code of codes) {
      const scored = score(code, guess, pegs);
      const size = parts[scored] ?? 0;
      parts[scored] = size + 1;
      cost += code === guess ? -unit : (steps[size] ?? 0);
    }
    return cost;
  };

  const tries = Math.floor(EFFORT / codes.length);
  const starts = Array.from(codes.subarray(0, tries), (guess) => ({ guess, cost: costOf(guess) }));
  starts.sort((a, b) => a.cost - b.cost);
  let best = at(starts, 0);
  let left = tries;
  for (const start of starts) {
    let [peak, base]: [typeof start, Packed | undefined] = [start, undefined];
    while (left > 0 && peak.guess !== base) {
      base = peak.guess;
      for (const guess of neighbours(base, space.size)) {
        const cost = costOf(guess);
        if (cost < peak.cost) peak = { guess, cost };
        left--;
      }
    }
    if (peak.cost < best.cost) best = peak;
  }
  return best.guess;
}

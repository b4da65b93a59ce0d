import { sum } from '../../../kit/figures.ts';
import { pack, score, scoreOf, SCORES } from '../score.ts';
import { exactTotal } from '../search/live.ts';
import { spaceOf } from '../search/space.ts';
import { estimatedTotal } from '../search/partition-cost.ts';
import type { Row, Size } from '../types.ts';
import { keepsToBook } from './book.ts';
import { bestGuess } from './hint.ts';

/** An estimate may be out by this much of a row, so a smaller loss is not held against anyone. */
const ESTIMATE_ERROR = 0.03;

/** One row in figures. Skill is what the guess promised, and luck what the marks then did. */
export interface Appraisal {
  /** The codes that fitted. */
  readonly before: number;
  readonly after: number;
  /** How many the guess leaves on average. */
  readonly expected: number;
  readonly best: string;
  /** The rows that the guess costs on average, beyond the best one. */
  readonly lost: number;
  /** The share of the codes that would have left more to do, and half of those that leave as much. */
  readonly luck: number;
  /** The shares that would have left strictly more, and strictly less. */
  readonly worse: number;
  readonly better: number;
  /** The rows that these marks saved, beside average ones. */
  readonly saved: number;
}

export async function appraise(size: Size, earlier: readonly Row[], row: Row): Promise<Appraisal> {
  const space = spaceOf(size);
  const best = await bestGuess(size, earlier);
  const codes = space.peekFitting(earlier).map((id) => space.codeAt(id));
  const before = codes.length;
  const { guess } = row;
  if (guess === null)
    return {
      before,
      after: before,
      expected: before,
      best,
      lost: 1,
      luck: 0.5,
      worse: 0,
      better: 0,
      saved: 0,
    };

  const won = scoreOf({ blacks: size.pegs, whites: 0 });
  /** By score, the codes left to find. */
  const partsOf = (tried: string): number[] => {
    const [parts, packed] = [new Array<number>(SCORES).fill(0), pack(tried)];
    for (const code of codes) {
      const scored = score(code, packed, size.pegs);
      parts[scored] = (parts[scored] ?? 0) + 1;
    }
    return parts;
  };
  const toFind = (parts: readonly number[]): number[] => parts.with(won, 0);
  const likelyRows = (parts: readonly number[]): number =>
    sum(toFind(parts).map(estimatedTotal)) / before;

  const parts = partsOf(guess);
  const after = parts[scoreOf(row)] ?? 0;
  const [own, least] = [guess, best].map((code) => exactTotal(size, earlier, code));
  const behind =
    own !== undefined && least !== undefined
      ? (own - least) / before
      : likelyRows(parts) - likelyRows(partsOf(best)) - ESTIMATE_ERROR;
  const isWasted = after === before && scoreOf(row) !== won;
  // The stored strategy was searched far deeper than an estimate can see.
  const lost = isWasted ? 1 : (await keepsToBook(size, [...earlier, row])) ? 0 : behind;
  const left = scoreOf(row) === won ? 0 : after;
  const shareThat = (sign: number): number =>
    sum(
      toFind(parts).map((other, scored) =>
        Math.sign(other - left) === sign ? (parts[scored] ?? 0) : 0,
      ),
    ) / before;
  const [worse, better] = [shareThat(1), shareThat(-1)];
  return {
    before,
    after,
    expected: sum(parts.map((part) => part * part)) / before,
    best,
    lost: Math.min(Math.max(lost, 0), 1),
    luck: (1 + worse - better) / 2,
    worse,
    better,
    saved: likelyRows(parts) - (left === 0 ? 0 : estimatedTotal(left) / left),
  };
}

// The speed of the Mastermind search, on one thread, on the usual benchmarks.
import {
  type Packed,
  score,
  SCORES,
} from '../../../../packages/core/dist/games/mastermind/score.js';
import { knuthTotal } from '../../../../packages/core/dist/games/mastermind/search/knuth.js';
import { Planner } from '../../../../packages/core/dist/games/mastermind/search/planner.js';
import { CodeSpace } from '../../../../packages/core/dist/games/mastermind/search/space.js';
import { Symmetry } from '../../../../packages/core/dist/games/mastermind/search/symmetry.js';
import { median, printRequired, printRow } from '../report.ts';

const RUNS = 5;
const STANDARD = { pegs: 4, colors: 6, repeats: true };

/** Knuth's rule with no short cut: at every step, every guess against every code that fits. */
function plainTotal(all: readonly Packed[], codes: readonly Packed[]): number {
  if (codes.length <= 2) return 2 * codes.length - 1;
  const sizes = new Int32Array(SCORES);
  let [chosen, fewest] = [0, Infinity];
  for (const guess of [...codes, ...all]) {
    sizes.fill(0);
    let worst = 0;
    for (const code of codes) {
      const scored = score(code, guess, STANDARD.pegs);
      worst = Math.max(worst, (sizes[scored] = (sizes[scored] ?? 0) + 1));
    }
    if (worst < fewest) [chosen, fewest] = [guess, worst];
  }
  const parts: Packed[][] = [];
  for (const code of codes)
    if (code !== chosen) (parts[score(code, chosen, STANDARD.pegs)] ??= []).push(code);
  return parts.reduce((sum, part) => sum + plainTotal(all, part), codes.length);
}

function proof(): number {
  const space = new CodeSpace(STANDARD);
  const start = { ids: space.fitting([]), symmetry: Symmetry.after(STANDARD, []) };
  return new Planner(space).plan(start)?.total ?? NaN;
}

/** Milliseconds for each run, all from nothing: no table is kept between them. */
function timesOf(search: () => number, total: number): number[] {
  return Array.from({ length: RUNS }, () => {
    const start = performance.now();
    if (search() !== total) throw new Error(`A search did not come to ${total}`);
    return performance.now() - start;
  });
}

function report(label: string, times: readonly number[], most: number): void {
  const [first = NaN] = times;
  printRequired(`${label}, first run (ms)`, first.toFixed(0), `≤ ${most}`, first <= most);
  printRow(`${label}, median of ${RUNS} (ms)`, median(times).toFixed(0));
}

printRow('The Mastermind search', 'measured', 'required');
report('Proof of 5625', timesOf(proof, 5625), 1000);
// The published total is that of the tree that opens with 11223.
const large = (): number => knuthTotal({ pegs: 5, colors: 8, repeats: true }, '11223');
report("Knuth's 5×8 tree, 183775", timesOf(large, 183775), 2500);

const all = [...new CodeSpace(STANDARD).codes.toSorted()];
const pruned = median(timesOf(() => knuthTotal(STANDARD), 5801));
const plain = median(timesOf(() => plainTotal(all, all), 5801));
printRow("Knuth's 4×6 tree, 5801 (ms)", pruned.toFixed(1));
printRow('The same by a plain search (ms)', plain.toFixed(1));
printRow('Ratio', (pruned / plain).toFixed(3));

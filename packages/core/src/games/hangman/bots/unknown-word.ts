import { HIDDEN } from '../letters.ts';
import { type Letter, LETTERS } from './alphabet.ts';
import type { Clue } from './clue.ts';
import { blankPrediction, EDGE, type Run, SYMBOLS } from './spelling.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A beginning is followed up only if it has one part in this many of the chance of them all. */
const MOST_FOLLOWED = 300;

/** Many steps can join in one beginning, so a step is kept at this fraction of that chance. */
const SLIGHTEST_STEP = 0.05;

/** The ways to spell the word up to some place that end in the same run of letters. */
interface Beginning {
  /** The chance of getting here. */
  before: number;
  /** The chance of going on from here to an end that fits. */
  after: number;
}

interface Step {
  readonly from: Beginning;
  readonly to: Beginning;
  readonly letter: Letter;
  readonly chance: number;
}

/** For each place, and for the end of the word, the steps that agree with the clue. */
function stepsThrough({ pattern, tried }: Clue, { alphabet, spelling }: Vocabulary): Step[][] {
  const next = blankPrediction();
  const untried = alphabet.without(tried);
  const places: Step[][] = [];
  let beginnings = new Map<Run, Beginning>([[spelling.start, { before: 1, after: 0 }]]);
  let total = 1;
  for (let place = 0; place <= pattern.length; place++) {
    const isEnd = place === pattern.length;
    const allowed =
      pattern[place] === HIDDEN ? untried : [isEnd ? EDGE : alphabet.letterAt(pattern, place)];
    const longer = new Map<Run, Beginning>();
    const steps: Step[] = [];
    const least = total / MOST_FOLLOWED;
    total = 0;
    for (const [run, from] of beginnings) {
      if (from.before < least) continue;
      spelling.predict(run, next);
      for (const letter of allowed) {
        const chance = next.chances[letter] ?? 0;
        const reached = from.before * chance;
        if (allowed.length > 1 && reached < least * SLIGHTEST_STEP) continue;
        const led = next.runs[letter] ?? 0;
        const to = longer.get(led) ?? { before: 0, after: Number(isEnd) };
        longer.set(led, to);
        to.before += reached;
        total += reached;
        steps.push({ from, to, letter, chance });
      }
    }
    places.push(steps);
    beginnings = longer;
  }
  return places;
}

/** Each letter's chance of being in a word that no dictionary has: the forward-backward algorithm. */
export function chancesBySpelling(clue: Clue, vocabulary: Vocabulary): number[] {
  let absent = new Array<number>(LETTERS).fill(1);
  for (const steps of stepsThrough(clue, vocabulary).reverse()) {
    const here = new Float64Array(SYMBOLS);
    let fit = 0;
    for (const { from, to, letter, chance } of steps) {
      const through = from.before * chance * to.after;
      from.after += chance * to.after;
      here[letter] = (here[letter] ?? 0) + through;
      fit += through;
    }
    if (fit === 0) break;
    // Places are taken to be independent, which is near enough to rank the letters.
    absent = absent.map((chance, letter) => chance * (1 - (here[letter] ?? 0) / fit));
  }
  return absent.map((chance) => 1 - chance);
}

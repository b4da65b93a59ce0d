// A state stands for all the ways to spell the word up to some place that end in the same n-gram. A
// step adds a letter to one state, and leads to another.
import { MAX_LENGTH } from '../../../kit/word.ts';
import { HIDDEN } from '../letters.ts';
import { LETTERS } from './alphabet.ts';
import type { Clue } from './clue.ts';
import { blankPrediction, EDGE, type Ngram, SYMBOLS } from './spelling.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A state is pruned if it has less than one part in this many of the chance of them all. */
const MOST_FOLLOWED = 300;

/** Many steps can lead to one state, so a step is kept down to this fraction of that chance. */
const LEAST_STEP_SHARE = 0.05;

const MOST_STEPS = (MAX_LENGTH + 1) * Math.ceil(MOST_FOLLOWED / LEAST_STEP_SHARE);

// Every call overwrites these. As objects, the steps would double the heap.
const steps = {
  from: new Int32Array(MOST_STEPS),
  to: new Int32Array(MOST_STEPS),
  letter: new Uint8Array(MOST_STEPS),
  chance: new Float64Array(MOST_STEPS),
};
/** For each state, the chance of reaching it. */
const before = new Float64Array(MOST_STEPS);
/** For each state, the chance of going on from it to an end that fits. */
const after = new Float64Array(MOST_STEPS);

/** Writes the steps that agree with the clue, and gives where each place's steps start and end. */
function walkForward({ pattern, tried }: Clue, { alphabet, spelling }: Vocabulary): number[] {
  const next = blankPrediction();
  const untried = alphabet.without(tried);
  const bounds = [0];
  let states = new Map<Ngram, number>([[spelling.start, 0]]);
  let [step, latest, total] = [0, 0, 1];
  before[0] = 1;
  for (let place = 0; place <= pattern.length; place++) {
    const isEnd = place === pattern.length;
    const allowed =
      pattern[place] === HIDDEN ? untried : [isEnd ? EDGE : alphabet.letterAt(pattern, place)];
    const longer = new Map<Ngram, number>();
    const least = total / MOST_FOLLOWED;
    total = 0;
    for (const [ngram, from] of states) {
      if ((before[from] ?? 0) < least) continue;
      spelling.predict(ngram, next);
      for (const letter of allowed) {
        const chance = next.chances[letter] ?? 0;
        const reached = (before[from] ?? 0) * chance;
        if (allowed.length > 1 && reached < least * LEAST_STEP_SHARE) continue;
        const led = next.ngrams[letter] ?? 0;
        let to = longer.get(led);
        if (to === undefined) {
          to = ++latest;
          longer.set(led, to);
          before[to] = 0;
          after[to] = Number(isEnd);
        }
        before[to] = (before[to] ?? 0) + reached;
        total += reached;
        steps.from[step] = from;
        steps.to[step] = to;
        steps.letter[step] = letter;
        steps.chance[step++] = chance;
      }
    }
    bounds.push(step);
    states = longer;
  }
  return bounds;
}

/** Each letter's chance of being in a word that no dictionary has: the forward-backward algorithm. */
export function chancesBySpelling(clue: Clue, vocabulary: Vocabulary): number[] {
  const bounds = walkForward(clue, vocabulary);
  let absent = new Array<number>(LETTERS).fill(1);
  for (let place = clue.pattern.length; place >= 0; place--) {
    const here = new Float64Array(SYMBOLS);
    let fit = 0;
    for (let step = bounds[place] ?? 0; step < (bounds[place + 1] ?? 0); step++) {
      const from = steps.from[step] ?? 0;
      const letter = steps.letter[step] ?? 0;
      const chance = steps.chance[step] ?? 0;
      const onward = after[steps.to[step] ?? 0] ?? 0;
      const through = (before[from] ?? 0) * chance * onward;
      after[from] = (after[from] ?? 0) + chance * onward;
      here[letter] = (here[letter] ?? 0) + through;
      fit += through;
    }
    if (fit === 0) break;
    // Places are taken to be independent, which is near enough to rank the letters.
    absent = absent.map((chance, letter) => chance * (1 - (here[letter] ?? 0) / fit));
  }
  return absent.map((chance) => 1 - chance);
}

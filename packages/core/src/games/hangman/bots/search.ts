// The likeliest letter is not always the safest: it may leave _ight, and more words than lives.
// This plays the rest of the game out, to find the letter that loses the fewest words.
import { at } from '../../../kit/lists.ts';
import { LIVES } from '../round.ts';
import { type Alphabet, firstOf, has, type Letter, LETTERS, type LetterSet } from './alphabet.ts';
import { weightByLetter, weightOf } from './chances.ts';
import type { Entry } from './vocabulary.ts';

/** A point in a game, with all the words that could be the secret. */
export interface Position {
  readonly words: readonly Entry[];
  readonly tried: LetterSet;
  readonly lives: number;
}

export interface Limits {
  /** How many letters are tried at each position, the likeliest first. */
  readonly width: number;
  /** How many words may be partitioned by a guess, in all. */
  readonly work: number;
}

/** An odd multiplier, to hash a letter's places and accents into one integer. */
const HASH_MULTIPLIER = 0x9e3779b1;

/** Testing whether a letter is too rare takes a search of its own, so the likeliest skip it. */
const ALWAYS_TRIED = 2;

/** A `Map` holds 2²⁴ entries at most, which a search of every letter can outgrow. */
const MOST_KNOWN = 2 ** 23;

/** The position after a guess that misses. It has no words if the letter is in them all. */
function afterMiss({ words, tried, lives }: Position, letter: Letter): Position {
  const missed: Entry[] = [];
  for (const entry of words) if (!has(entry.letters, letter)) missed.push(entry);
  return { words: missed, tried: tried | (1 << letter), lives: lives - 1 };
}

/** The positions after a guess that hits: one for each way in which the letter can show. */
function afterHits(
  { words, tried, lives }: Position,
  letter: Letter,
  alphabet: Alphabet,
): Position[] {
  const byShape = new Map<number, Entry[]>();
  for (const entry of words) {
    if (!has(entry.letters, letter)) continue;
    const { word } = entry;
    let shape = 0;
    for (let place = 0; place < word.length; place++) {
      const shown = alphabet.letterAt(word, place) === letter ? word.charCodeAt(place) : 0;
      shape = Math.imul(shape + shown, HASH_MULTIPLIER);
    }
    const alike = byShape.get(shape);
    if (alike) alike.push(entry);
    else byShape.set(shape, [entry]);
  }
  const positions: Position[] = [];
  for (const alike of byShape.values())
    positions.push({ words: alike, tried: tried | (1 << letter), lives });
  return positions;
}

/** The positions that a guess can lead to: the miss first, if there is one. */
export function outcomes(position: Position, letter: Letter, alphabet: Alphabet): Position[] {
  const miss = afterMiss(position, letter);
  return [...(miss.words.length > 0 ? [miss] : []), ...afterHits(position, letter, alphabet)];
}

/** The letter of most weight in a set that is not empty, or of several, the commonest. */
function heaviest(weights: readonly number[], among: LetterSet): Letter {
  let best = firstOf(among);
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    if ((weights[firstOf(rest)] ?? 0) > (weights[best] ?? 0)) best = firstOf(rest);
  }
  return best;
}

/**
 * Branch and bound over one position and those that follow from it. A loss is the weight of the
 * words that are not found. It is exact when under `bound`, and otherwise known only to reach it.
 */
export class Search {
  readonly #alphabet: Alphabet;
  readonly #width: number;
  #work: number;
  /** Exact losses, and as negative numbers, bounds that a loss is known to reach. */
  readonly #known = new Map<number, number>();

  constructor(alphabet: Alphabet, { width, work }: Limits) {
    this.#alphabet = alphabet;
    this.#width = width;
    this.#work = work;
  }

  loss(position: Position, bound = Infinity): number {
    const { words, tried, lives } = position;
    if (lives === 0) return weightOf(words);
    // Each miss rules out a word at least.
    if (words.length <= lives) return 0;

    let inSome = 0;
    let inAll = ~tried;
    for (const { letters } of words) {
      inSome |= letters;
      inAll &= letters;
    }
    // A letter that cannot miss is never worse than another.
    if (inAll !== 0) return this.lossAfter(position, firstOf(inAll), bound);

    const open = inSome & ~tried;
    // Words that differ only by accents which the setter left out are all found at once.
    if (open === 0) return 0;

    // The words are those that agree with the first on every letter that is not open.
    const key = (at(words, 0).id * (LIVES + 1) + lives) * 2 ** LETTERS + open;
    const known = this.#known.get(key);
    if (known !== undefined && (known >= 0 || -known >= bound)) return Math.abs(known);

    const weights = weightByLetter(words, open);
    let least = bound;
    for (let left = open, tries = 0; left !== 0 && tries < this.#width && least > 0; tries++) {
      const letter = heaviest(weights, left);
      if (tries >= ALWAYS_TRIED && this.#isTooRare(position, weights[letter] ?? 0, least)) break;
      least = Math.min(least, this.lossAfter(position, letter, least));
      left &= ~(1 << letter);
    }
    if (this.#known.size >= MOST_KNOWN) this.#known.clear();
    this.#known.set(key, least < bound ? least : -bound);
    return least;
  }

  /** Once the work has run out, every guess is taken to reach the bound. */
  lossAfter(position: Position, letter: Letter, bound = Infinity): number {
    this.#work -= position.words.length;
    if (this.#work < 0) return bound;
    // The miss alone rules out most letters, so the hits often need no partitioning.
    let sum = this.loss(afterMiss(position, letter), bound);
    if (sum >= bound) return sum;
    for (const hit of afterHits(position, letter, this.#alphabet)) {
      sum += this.loss(hit, bound - sum);
      if (sum >= bound) break;
    }
    return sum;
  }

  /** The letter that loses least, or of several, the first. Nothing, if the work runs out at once. */
  safest(position: Position, letters: readonly Letter[]): Letter | undefined {
    let safest: Letter | undefined;
    let least = Infinity;
    for (const letter of letters) {
      const loss = this.lossAfter(position, letter, least);
      if (loss < least) [safest, least] = [letter, loss];
      if (least === 0) break;
    }
    return safest;
  }

  /**
   * Whether every letter whose words weigh this much, or less, is sure to reach the bound. Its miss
   * is this position with a life fewer and without those words, which saves their weight at most.
   */
  #isTooRare({ words, tried, lives }: Position, weight: number, bound: number): boolean {
    return this.loss({ words, tried, lives: lives - 1 }, bound + weight) >= bound + weight;
  }
}

import type { Coach, Note, Turn } from '../../../kit/coach.ts';
import type { Content } from '../../../kit/content.ts';
import { percent, rounded, same, sum } from '../../../kit/figures.ts';
import { at } from '../../../kit/lists.ts';
import { localise } from '../../../kit/messages.ts';
import { HIDDEN, keysOf } from '../letters.ts';
import { lastPlayed } from '../round.ts';
import type { Guess, HangmanTypes } from '../types.ts';
import {
  examplesOf,
  type Guessing,
  hint,
  prospectOf,
  shadesOf,
  spellingOf,
  wordsThatFit,
} from './hint.ts';
import { texts } from './messages.ts';

/** A hit is lucky below this chance, and a miss unlucky above its complement. */
const LONG_SHOT = 0.2;

interface Judged extends Note {
  readonly guess: Guess;
  /** `null` for a whole word that fits, but that no dictionary has. */
  readonly chance: number | null;
  readonly bestChance: number;
}

/** Whether a whole word agrees with the letters shown and those that missed. */
function couldBe(word: string, view: Guessing): boolean {
  const [keys, shown] = [keysOf(word, view.language), keysOf(view.pattern, view.language)];
  const isTried = (key: string): boolean => view.guesses.some(({ text }) => text === key);
  return (
    keys.length === shown.length &&
    keys.every((key, place) => shown[place] === (isTried(key) ? key : HIDDEN))
  );
}

function wordChance(word: string, view: Guessing, fitted: readonly string[]): number | null {
  if (!couldBe(word, view)) return 0;
  const spelling = spellingOf(word, view);
  const known = fitted.filter((each) => spellingOf(each, view) === spelling).length;
  return known > 0 ? known / fitted.length : null;
}

async function judge(turn: Turn<HangmanTypes>, content: Content): Promise<Judged> {
  const [before, after] = [turn.before, lastPlayed(turn.after)];
  const guess = at(after.guesses, -1);
  const prospect = await prospectOf(before, content);
  const [[best, bestChance] = ['', 0]] = prospect.letters;
  const [fitted, left] = [await wordsThatFit(before, content), await wordsThatFit(after, content)];
  const isWord = guess.text.length > 1;
  const chance = isWord
    ? wordChance(guess.text, before, fitted)
    : (prospect.letters.get(guess.text) ?? 0);
  // The master may pass over the likeliest letter to learn more, so its letter sets the standard.
  const standard = prospect.letters.get(prospect.pick) ?? 0;
  const quality = chance === null ? null : chance >= standard ? 1 : rounded(chance / standard);
  const examples = left.length > 1 ? await examplesOf(left, after, content) : [];

  const text = localise((language) => {
    const words = texts[language];
    if (chance === null) return [words.unknown];
    if (isWord && chance === 0) return [words.impossible];
    return [
      quality === 1 || percent(chance) === percent(bestChance)
        ? words.asGood(chance)
        : words.worse(chance, best.toUpperCase(), bestChance),
      ...(guess.right && chance < LONG_SHOT ? [words.lucky] : []),
      ...(!guess.right && chance > 1 - LONG_SHOT ? [words.unlucky] : []),
      ...(fitted.length > 1 || left.length < fitted.length
        ? [words.narrowed(fitted.length, left.length)]
        : []),
      ...(examples.length > 0 ? [words.such(examples)] : []),
    ];
  });
  const counts = { before: fitted.length, after: left.length, examples };
  const facts = {
    ...counts,
    chance: chance && rounded(chance),
    best,
    bestChance: rounded(bestChance),
  };
  return { guess, chance, bestChance, quality, text, ratings: shadesOf(prospect), facts };
}

/** Judges each guess by the words that still fitted. */
export const coach: Coach<HangmanTypes> = {
  rates: true,
  hint,
  subject: ({ guesser }) => guesser,

  async analyse(turns, { content }) {
    const notes: Judged[] = [];
    for (const turn of turns) notes.push(await judge(turn, content));
    const rated = notes.flatMap(({ guess, chance }) => (chance === null ? [] : { guess, chance }));
    const misses = rated.filter(({ guess }) => !guess.right).length;
    const expectedMisses = sum(rated.map(({ chance }) => 1 - chance));
    return {
      notes,
      summary: localise((language) => [
        texts[language].luck(misses, expectedMisses),
        texts[language].basis,
      ]),
      chart: {
        title: localise((language) => texts[language].chart),
        against: localise((language) => texts[language].best),
        bars: notes.map(({ guess, chance, bestChance }) => ({
          label: same(guess.text.toUpperCase()),
          size: chance ?? 0,
          reference: bestChance,
          caption: same(chance === null ? '?' : percent(chance)),
        })),
      },
      facts: { misses, expectedMisses: rounded(expectedMisses) },
    };
  },
};

import { type Language, localise } from '../../../kit/messages.ts';
import type { Solver, SolverContext } from '../../../kit/solver.ts';
import { characters } from '../../../kit/text.ts';
import { alphabet, HIDDEN, isSeparator, keyOf, keysOf, readPattern, tidy } from '../letters.ts';
import { listing } from '../listing.ts';
import { LIVES } from '../round.ts';
import type { HangmanTypes } from '../types.ts';
import { examplesOf, hint, wordsThatFit } from './hint.ts';
import { texts } from './messages.ts';

type Options = Pick<HangmanTypes['options'], 'wordLang'>;

/** Letters that were tried, and the pattern after them. With no pattern they all missed. */
interface Clue {
  readonly letters: readonly string[];
  readonly pattern: string | null;
}

const MISS = ['no', 'miss', 'fallo', '-', '0'];

function languageOf({ options, language }: SolverContext<Options>): Language {
  return options.wordLang === 'auto' ? language : options.wordLang;
}

/** On paper a pattern is spaced out, `_ a _ a`, with a wider gap between words. */
function closedUp(pattern: string): string {
  const isSpacedOut = tidy(pattern)
    .split(' ')
    .every((sign) => sign.length === 1);
  return isSpacedOut ? pattern.replace(/\s(\s*)/g, '$1') : pattern;
}

/** Every letter that any pattern shows, in its place. Nothing if two patterns differ over one. */
function merged(clues: readonly Clue[], language: Language): string[] | undefined {
  const patterns = clues.flatMap(({ pattern }) => (pattern === null ? [] : [characters(pattern)]));
  const [first = []] = patterns;
  const whole = first.map(
    (_, place) =>
      patterns.map((each) => each[place]).findLast((shown) => shown !== HIDDEN) ?? HIDDEN,
  );
  const agrees = (pattern: readonly string[]): boolean =>
    pattern.length === whole.length &&
    whole.every((letter, place) => {
      const shown = pattern[place] ?? '';
      return shown === HIDDEN
        ? !isSeparator(letter)
        : keyOf(shown, language) === keyOf(letter, language);
    });
  return patterns.every(agrees) ? whole : undefined;
}

export const solver: Solver<HangmanTypes, Options, Clue> = {
  options: { fields: { wordLang: listing.options.fields.wordLang } },
  notation: localise((language) => texts[language].notation),

  read(move, reply, context) {
    const language = languageOf(context);
    const letters = keysOf(tidy(move).replaceAll(',', ''), language);
    if (!letters.every((letter) => alphabet(language).includes(letter))) return undefined;
    if (letters.length > 0 && MISS.includes(tidy(reply))) return { letters, pattern: null };
    const isLength = letters.length === 0 && /^\d\d?$/.test(reply);
    const pattern = readPattern(
      isLength ? HIDDEN.repeat(Number(reply)) : closedUp(reply.replace(/[.?*]/g, HIDDEN)),
    );
    const isPattern = pattern && (letters.length > 0 || pattern.includes(HIDDEN));
    return isPattern ? { letters, pattern } : undefined;
  },

  agree(clues, context) {
    const language = languageOf(context);
    const whole = merged(clues, language)?.map((letter) => keyOf(letter, language));
    // A letter is shown in all its places at once, so none that a clue names can turn up elsewhere.
    const isComplete = ({ letters, pattern }: Clue): boolean => {
      const named = [...letters, ...keysOf((pattern ?? '').replaceAll(HIDDEN, ''), language)];
      return (whole ?? []).every(
        (key, place) => !named.includes(key) || (pattern?.[place] ?? HIDDEN) !== HIDDEN,
      );
    };
    const tried = new Set([...clues.flatMap(({ letters }) => letters), ...(whole ?? [])]);
    const isStuck = whole?.includes(HIDDEN) && alphabet(language).every((key) => tried.has(key));
    return whole !== undefined && !isStuck && clues.every(isComplete);
  },

  async advise(clues, context) {
    const [language, { content }] = [languageOf(context), context];
    const pattern = merged(clues, language)?.join('');
    if (!pattern) return undefined;
    const shown = keysOf(pattern.replaceAll(HIDDEN, ''), language);
    const tried = [...new Set([...clues.flatMap(({ letters }) => letters), ...shown])];
    const guesses = tried.map((text) => ({ text, right: shown.includes(text) }));
    // Other tables allow other numbers of misses, so the last life is never spent.
    const lives = Math.max(1, LIVES - guesses.filter(({ right }) => !right).length);
    const unknown = { category: null, word: null, practice: null };
    const view = { seat: 0, guesser: 0, language, pattern, guesses, lives, ...unknown } as const;
    if (!pattern.includes(HIDDEN)) {
      const text = localise((each) => [texts[each].found(pattern.toUpperCase())]);
      return {
        best: null,
        text,
        ratings: {},
        facts: { remaining: 1, best: null, chances: {}, examples: [] },
        view,
        replies: [],
      };
    }
    const advice = await hint(view, content);
    const examples = await examplesOf(await wordsThatFit(view, content), view, content);
    const text = localise((each) => {
      const [fit = '', ...rest] = advice.text[each];
      const such = examples.length > 0 ? [texts[each].such(examples)] : [];
      return [fit, ...such, ...rest, texts[each].try(advice.suggestion.toUpperCase())];
    });
    const replies = [{ reply: 'no', label: localise((each) => texts[each].absent) }];
    return {
      ...advice,
      best: advice.suggestion,
      text,
      facts: { ...advice.facts, examples },
      view,
      replies,
      likelyReply: pattern,
    };
  },
};

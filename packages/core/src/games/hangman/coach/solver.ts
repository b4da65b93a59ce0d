import { type Language, localise } from '../../../kit/messages.ts';
import type { Solver, SolverContext } from '../../../kit/solver.ts';
import { characters } from '../../../kit/text.ts';
import { alphabet, HIDDEN, isSeparator, keyOf } from '../letters.ts';
import { listing } from '../listing.ts';
import { LIVES } from '../round.ts';
import type { HangmanTypes } from '../types.ts';
import { forecastOf } from './forecast.ts';
import { examplesOf, hintFrom } from './hint.ts';
import { hangmanCoachMessages } from './messages.ts';
import { lettersShownBy, readRow, type Row } from './read-row.ts';

type Options = Pick<HangmanTypes['options'], 'wordLang'>;

function languageOf({ options, language }: SolverContext<Options>): Language {
  return options.wordLang === 'auto' ? language : options.wordLang;
}

/** Every letter that any pattern shows, in its place. Nothing if two patterns differ over one. */
function mergePatterns(clues: readonly Row[], language: Language): string[] | undefined {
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

export const solver: Solver<HangmanTypes, Options, Row> = {
  options: { fields: { wordLang: listing.options.fields.wordLang } },
  notation: () => localise((language) => hangmanCoachMessages[language].notation),
  fixOptions: ({ wordLang }, language) => ({ wordLang: wordLang === 'auto' ? language : wordLang }),
  read: (move, reply, context, earlier) => readRow(move, reply, languageOf(context), earlier),

  impliedMove({ letters, pattern }, earlier, context) {
    const language = languageOf(context);
    const before = earlier.flatMap((row) => lettersShownBy(row.pattern, language));
    const added = new Set(lettersShownBy(pattern, language).filter((key) => !before.includes(key)));
    return added.size === 0 || letters.some((key) => added.has(key))
      ? undefined
      : [...added].join(',');
  },

  agree(clues, context) {
    const language = languageOf(context);
    const whole = mergePatterns(clues, language)?.map((letter) => keyOf(letter, language));
    // A letter is shown in all its places at once, so none that a clue names can turn up elsewhere.
    const isComplete = ({ letters, pattern }: Row): boolean => {
      const named = [...letters, ...lettersShownBy(pattern, language)];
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
    const pattern = mergePatterns(clues, language)?.join('');
    if (!pattern) return undefined;
    const shown = lettersShownBy(pattern, language);
    const tried = [...new Set([...clues.flatMap(({ letters }) => letters), ...shown])];
    const guesses = tried.map((text) => ({ text, right: shown.includes(text) }));
    // House rules allow other numbers of misses, so the last life is never spent.
    const lives = Math.max(1, LIVES - guesses.filter(({ right }) => !right).length);
    const unknown = { category: null, word: null, practice: null };
    const view = { seat: 0, guesser: 0, language, pattern, guesses, lives, ...unknown } as const;
    if (!pattern.includes(HIDDEN)) {
      const text = localise((each) => [hangmanCoachMessages[each].found(pattern.toUpperCase())]);
      return {
        best: null,
        text,
        ratings: {},
        facts: { remaining: 1, best: null, chances: {}, examples: [] },
        view,
        replies: [],
      };
    }
    const forecast = await forecastOf(view, content);
    const advice = hintFrom(forecast, view);
    const examples = await examplesOf(forecast, view, content);
    const text = localise((each) => {
      const [fit = '', ...rest] = advice.text[each];
      const such = examples.length > 0 ? [hangmanCoachMessages[each].such(examples)] : [];
      return [
        fit,
        ...such,
        ...rest,
        hangmanCoachMessages[each].try(advice.suggestion.toUpperCase()),
      ];
    });
    const replies = [{ reply: 'no', label: localise((each) => hangmanCoachMessages[each].absent) }];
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

import { content as builtIn } from '@worldcraft/content';
import { type Content, type Difficulty, type Language, seededRandom } from '@worldcraft/core';
import { hangman, type HangmanView } from '@worldcraft/core/games/hangman';
import { weightByLetter } from '../../../../packages/core/dist/games/hangman/bots/chances.js';
import { clueOf } from '../../../../packages/core/dist/games/hangman/bots/clue.js';
import {
  fitsExactly,
  fittingWords,
} from '../../../../packages/core/dist/games/hangman/bots/fitting.js';
import { vocabularyOf } from '../../../../packages/core/dist/games/hangman/bots/vocabulary.js';
import { keyOf, patternOf } from '../../../../packages/core/dist/games/hangman/letters.js';
import { LIVES } from '../../../../packages/core/dist/games/hangman/round.js';

export type Player = (view: HangmanView) => Promise<string>;

export function computer(difficulty: Difficulty, content: Content = builtIn): Player {
  const bot = hangman.createBot(difficulty, { random: seededRandom('hangman'), content });
  return (view) => bot.move(view);
}

/** The letter in most of the common words that fit, whether or not it heeds the accents shown. */
export function greedy(accents: 'heeded' | 'ignored'): Player {
  return async (view) => {
    const vocabulary = await vocabularyOf(builtIn, view.language);
    const { alphabet } = vocabulary;
    const plain = view.pattern.replace(/[à-ÿ]/g, (shown) => keyOf(shown, view.language));
    const clue = clueOf(accents === 'heeded' ? view : { ...view, pattern: plain }, alphabet);
    const counts = weightByLetter(
      fittingWords(clue, vocabulary, 'common')
        .filter((entry) => accents === 'ignored' || fitsExactly(entry, clue))
        .map((entry) => ({ ...entry, weight: 1 })),
    );
    const [letter = 0] = alphabet
      .without(clue.tried)
      .sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
    return alphabet.keys.charAt(letter);
  };
}

/**
 * The percentage of the words that a player finds. A move depends only on the view, so words that
 * look the same so far are played together.
 */
export async function winRate(
  player: Player,
  language: Language,
  words: readonly string[],
): Promise<number> {
  const found = async (secrets: readonly string[], keys: readonly string[]): Promise<number> => {
    const byPattern = new Map<string, string[]>();
    for (const secret of secrets) {
      const pattern = patternOf(secret, keys, language);
      const alike = byPattern.get(pattern) ?? [];
      alike.push(secret);
      byPattern.set(pattern, alike);
    }
    let total = 0;
    for (const [pattern, alike] of byPattern) {
      const view = viewOf(pattern, keys, language);
      if (!pattern.includes('_')) total += alike.length;
      else if (view.lives > 0) {
        const key = await player(view);
        if (key.length !== 1 || keys.includes(key)) throw new Error(`${key} is not a new letter.`);
        total += await found(alike, [...keys, key]);
      }
    }
    return total;
  };
  return (100 * (await found(words, []))) / words.length;
}

function viewOf(pattern: string, keys: readonly string[], language: Language): HangmanView {
  const shown = Array.from(pattern, (character) => keyOf(character, language));
  const guesses = keys.map((text) => ({ text, right: shown.includes(text) }));
  const lives = LIVES - guesses.filter(({ right }) => !right).length;
  return {
    seat: 1,
    guesser: 1,
    language,
    pattern,
    guesses,
    lives,
    category: null,
    word: null,
    practice: null,
  };
}

import { expect, test } from 'vitest';
import { gamesWith, manifestOf } from '../catalogue.ts';
import { DAILY_GAMES, gameOfLetter } from './catalogue.ts';

test('the daily challenge keeps its released order', () => {
  expect(DAILY_GAMES).toEqual(['mastermind', 'hangman', 'trivia']);
});

test.each(gamesWith('sharing'))('%s has a letter of its own, which can be typed', (game) => {
  const letter = manifestOf(game).sharing?.letter ?? '';
  // In a typed code, i, l and o are read as digits.
  expect(letter).toMatch(/^[a-hjkmnp-z]$/);
  expect(gameOfLetter(letter)).toBe(game);
});

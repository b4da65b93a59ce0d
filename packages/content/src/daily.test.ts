import { createHash } from 'node:crypto';
import { LANGUAGES } from '@worldcraft/core';
import { describe, expect, test } from 'vitest';
import { dailyStock } from './daily.ts';
import { content } from './index.ts';

// Any change to a list, even to its order, changes days already played. Never update these.
const FROZEN = { es: 'a41bc15bad1c8666', en: 'c9b2da448c0e53c4', questions: '86a0a5052ee29897' };

const hash = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

describe.each(LANGUAGES)('in %s', (language) => {
  test('the lists are as they were frozen', async () => {
    const ids = (await dailyStock.questions(language)).map((level) => level.map(({ id }) => id));
    expect(hash(await dailyStock.words(language))).toBe(FROZEN[language]);
    expect(hash(ids)).toBe(FROZEN.questions);
  });

  test('each daily word is a built-in word of that category, and comes once', async () => {
    const own = new Map(
      (await content.words(language, [])).map(({ word, category }) => [word, category]),
    );
    const words = await dailyStock.words(language);
    expect(words.filter(({ word, category }) => own.get(word) !== category)).toEqual([]);
    expect(new Set(words.map(({ word }) => word)).size).toBe(words.length);
    expect(words.length).toBeGreaterThan(365);
  });

  test('the daily questions get harder, and each comes once', async () => {
    const levels = await dailyStock.questions(language);
    expect(levels.map((level) => [...new Set(level.map(({ difficulty }) => difficulty))])).toEqual([
      [1],
      [2],
      [3],
    ]);
    expect(new Set(levels.flat().map(({ id }) => id)).size).toBe(levels.flat().length);
  });
});

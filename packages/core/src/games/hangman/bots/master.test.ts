import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf, context, play, start } from '../../../../test/games.ts';
import type { Content, Dictionary } from '../../../kit/content.ts';
import { alphabet, hangman, type HangmanView } from '../index.ts';

const COMMON = 'bat cat hat mat dog fig walking talking jumped played'.split(' ');

function knowing(book: Dictionary['book'] = {}): Content {
  const dictionary = { common: () => COMMON, rare: () => ['zax'], book };
  return { ...contentOf(), dictionary: async () => dictionary };
}

function move(content: Content, pattern: string, tried = '', lives = 6) {
  const guesses = [...tried].map((text) => ({ text, right: pattern.includes(text) }));
  const view = { language: 'en', pattern, guesses, lives } as HangmanView;
  return hangman.createBot('master', context('master', { content })).move(view);
}

async function guessing(word: string, content = knowing()) {
  const deal = { language: 'en', word: null, category: null } as const;
  const match = play(start(hangman, deal, { role: 'setter' }), word);
  const bot = hangman.createBot('master', context(word, { content }));
  while (!match.outcome) play(match, await bot.move(match.view(1)));
  return match.view(1);
}

test.each([...COMMON, 'zax', 'walking dog', 'cat-fig', 'talked'])('it finds %s', async (word) => {
  expect((await guessing(word)).pattern).toBe(word);
});

test('it plays the letter in the book', async () => {
  expect(await move(knowing({ '___ ei': 'd' }), '___', 'ie', 4)).toBe('d');
});

test.each(['e', 'q', '', 'dog'])('it passes over "%s" in a book for other words', async (stale) => {
  expect(await move(knowing({ '___ e': stale }), '___', 'e', 5)).toBe(
    await move(knowing(), '___', 'e', 5),
  );
});

test('what it has played before does not change its moves', async () => {
  const used = knowing();
  for (const word of ['plumped', 'hat', 'zap']) await guessing(word, used);
  expect(await guessing('stalking', used)).toEqual(await guessing('stalking'));
});

test.each([
  ['a dictionary', knowing()],
  ['no words at all', contentOf()],
])('with %s, it answers any view with a new letter', async (_, content) => {
  const patterns = fc.string({ unit: fc.constantFrom(...'_____atgéñ -A9😀'), maxLength: 60 });
  const tried = fc.subarray(alphabet('en'), { maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(patterns, tried, fc.double(), async (pattern, keys, lives) => {
      const key = await move(content, pattern, keys.join(''), lives);
      expect(alphabet('en')).toContain(key);
      expect(keys).not.toContain(key);
    }),
    { seed: 1, numRuns: 200 },
  );
});

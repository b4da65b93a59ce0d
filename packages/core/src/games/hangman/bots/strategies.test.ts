import { expect, test } from 'vitest';
import { contentOf, context, mean, play, start } from '../../../../test/games.ts';
import type { Difficulty } from '../../../kit/common-options.ts';
import { hangman } from '../index.ts';

const WORDS =
  `perro gato caballo vaca león oso elefante tigre oveja ratón jirafa delfín tortuga rana
  araña tiburón ballena pingüino cebra cocodrilo búho cigüeña mono zorro lobo pulpo cabra foca
  burro conejo`.split(/\s+/);
const content = contentOf({ words: WORDS.map((word) => ({ word, category: 'animals' })) });

async function guessing(difficulty: Difficulty, word: string) {
  const deal = { language: 'es', word: null, category: null } as const;
  const match = play(start(hangman, deal, { role: 'setter' }), word);
  const bot = hangman.createBot(difficulty, context(word, { content }));
  while (!match.outcome) play(match, await bot.move(match.view(1)));
  return match.view(1);
}

async function meanMisses(difficulty: Difficulty) {
  const views = await Promise.all(WORDS.map((word) => guessing(difficulty, word)));
  return mean(views.map(({ lives }) => 6 - lives));
}

test('each difficulty misses less than the one below', async () => {
  expect(await meanMisses('normal')).toBeLessThan(await meanMisses('easy'));
  expect(await meanMisses('master')).toBeLessThan(await meanMisses('normal'));
});

test('master finds every word that it knows', async () => {
  for (const word of WORDS) expect((await guessing('master', word)).pattern).toBe(word);
});

test('master knows a word that was set without its accent', async () => {
  expect((await guessing('master', 'pinguino')).lives).toBe(
    (await guessing('master', 'pingüino')).lives,
  );
});

test.each(['easy', 'normal'] as const)(
  '%s tries the commonest letters on an unknown word',
  async (difficulty) => {
    const { guesses } = await guessing(difficulty, 'zzzzzzzzzzzz');
    expect(guesses.map(({ text }) => text).join('')).toBe('aeorin');
  },
);

import { expect, it } from 'vitest';
import { lines, noticesIn, outline } from '../../../test/packs.ts';

it('reads numbered lists under their headings, without the remarks', async () => {
  const file = lines(
    ...['Week 1', 'Long vowels', '1. cake', '2. kite', '3. rope', ''],
    ...['Week 2', '1. ship', '2. chin'],
  );
  expect(await outline(file)).toEqual([
    ...['cake (Week 1)', 'kite (Week 1)', 'rope (Week 1)'],
    ...['ship (Week 2)', 'chin (Week 2)'],
  ]);
  expect(await noticesIn(file)).toContain('2: text-left-out');
});

it('reads a list that follows its name', async () => {
  expect(await outline('Palabras con b: barco, nube, árbol.')).toEqual(
    ['barco', 'nube', 'árbol'].map((word) => `${word} (Palabras con b)`),
  );
});

it.each([
  [['big: large, huge, vast', 'level: flat, even, smooth', 'sad: blue, low, down']],
  [['big: large, huge, vast', 'sad: blue, low, down']],
])('leaves synonyms as a clue', async (rows) => {
  expect((await outline(lines(...rows)))[0]).toBe('big: large, huge, vast');
});

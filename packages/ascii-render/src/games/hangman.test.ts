import { expect, test } from 'vitest';
import {
  cellsOf,
  drawScene,
  gallery,
  NARROW,
  SPANISH_ASCII,
  TERSE,
  WATCHING,
} from '../../test/scenes.ts';
import { toPlain } from '../text/output.ts';

const song = { language: 'es', word: 'canción', category: 'music' };
const english = (word: string) => ({ language: 'en', word, category: null });
const longest = english('pseudopseudohypoparathyroidism');
const midgame = { deal: song, moves: ['o', 'e', 'c', 'ñ'] };
const longGuesses = [...'bcfgj'].map((letter) => letter.repeat(30));

test('draws its scenes', async () => {
  const page = await gallery('hangman', {
    'A Spanish word under an English menu': midgame,
    'Narrow, Spanish, ASCII': { ...midgame, ...NARROW, ...SPANISH_ASCII },
    'Lost: the missed letters are in lower case': { deal: song, moves: [...'cbdefgh'], ...NARROW },
    'Spaces, a hyphen and a wrong word': {
      deal: english('ice-cream van'),
      moves: ['e', 'ice-cream man', 'z'],
    },
    'Thirty letters': { deal: longest, moves: ['o', 'p'] },
    'Thirty letters and five long guesses': {
      deal: longest,
      moves: [...'pseudo', ...longGuesses],
      ...NARROW,
    },
    'Ten lives, and a clue beside the category': {
      deal: { ...song, clue: 'Tiene letra y música, y se canta' },
      options: { lives: 10 },
      moves: [...'bdefg'],
    },
    'A clue too long for the window': {
      deal: { ...song, clue: 'Una definición muy larga. '.repeat(38) },
      ...NARROW,
    },
    Balloons: { ...midgame, options: { drawing: 'balloons' } },
    'Twenty balloons, in ASCII': {
      ...midgame,
      options: { drawing: 'balloons', lives: 20 },
      ...NARROW,
      ...SPANISH_ASCII,
    },
    'No balloon left': { ...midgame, options: { drawing: 'balloons', lives: 2 } },
    'No limit on lives': { deal: song, options: { lives: 0 }, moves: [...'bdefghjk'] },
    Terse: { ...midgame, ...TERSE },
  });
  await expect(page).toMatchFileSnapshot('golden/hangman.txt');
});

test.each([
  [song, 'abcdefghijklmnñopqrstuvwxyz'],
  [longest, 'abcdefghijklmnopqrstuvwxyz'],
])("tags a key for each letter of the word's alphabet (%#)", async (deal, keys) => {
  expect([...cellsOf(await drawScene('hangman', { deal })).keys()].join('')).toBe(keys);
});

test('tells only the setter how to add a clue', async () => {
  const unset = {
    deal: { language: 'en', word: null, category: null },
    options: { role: 'setter' },
  };
  const advised = [{ seat: 0 }, { seat: 1 }, WATCHING].map(async (watcher) =>
    toPlain(await drawScene('hangman', { ...unset, ...watcher })).includes('add a clue'),
  );
  expect(await Promise.all(advised)).toEqual([true, false, false]);
});

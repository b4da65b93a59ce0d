import { expect, test } from 'vitest';
import {
  cellsOf,
  drawScene,
  FRIENDS,
  gallery,
  LONG_NAMES,
  NARROW,
  type Scene,
  SPANISH_ASCII,
  TERSE,
  WATCHING,
} from '../../test/scenes.ts';
import { toPlain } from '../text/output.ts';

const deal = { first: 0, code: '1234' };
const midgame: Scene = {
  deal,
  options: { seconds: 30 },
  moves: ['1122', null, '1243'],
  gestures: [{ kind: 'pick', cell: 'color:5' }],
};
const largest: Scene = {
  deal: { first: 0, code: '135790' },
  options: { pegs: 6, colors: 10, rows: 20 },
  moves: Array.from({ length: 19 }, (_, row) => String(102030 + row * 41113)),
  gestures: [{ kind: 'arrow', direction: 'up' }],
  names: LONG_NAMES,
};

test('draws its scenes', async () => {
  const page = await gallery('mastermind', {
    'A duel, with a row lost to the clock': midgame,
    'Narrow, Spanish, ASCII': { ...midgame, ...NARROW, ...SPANISH_ASCII },
    'Setting the second code, long names': { deal, moves: ['1122', '1234'], names: LONG_NAMES },
    'The largest board': largest,
    'The largest board, narrow': { ...largest, ...NARROW },
    'Terse, before the first row': { deal, ...TERSE },
    Terse: { ...midgame, ...TERSE },
  });
  await expect(page).toMatchFileSnapshot('golden/mastermind.txt');
});

test('tags the holes of the row in hand and the colours of the palette', async () => {
  const cells = cellsOf(await drawScene('mastermind', midgame));
  expect([...cells.keys()].join(' ')).toBe(
    'hole:0 hole:1 hole:2 hole:3 color:1 color:2 color:3 color:4 color:5 color:6',
  );
});

test('names whoever is setting the code, to everyone', async () => {
  const unset = { ...FRIENDS, deal: { first: 0, code: null }, options: { role: 'guesser' } };
  for (const watcher of [{ seat: 0 }, { seat: 1 }, WATCHING]) {
    expect(toPlain(await drawScene('mastermind', { ...unset, ...watcher }))).toMatch(/─ Bea ─/);
  }
});

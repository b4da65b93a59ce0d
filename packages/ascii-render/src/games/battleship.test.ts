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

const deal = { first: 0, fleet: 'A1h B1h C1v C3v J9h' };
const midgame = {
  deal,
  moves: ['B2h D2v F5h H8v J1h', 'J9', 'J10', 'A1', 'E4', 'B3', 'G10'],
};
const placing: Scene = {
  deal,
  gestures: [{ kind: 'confirm' }, { kind: 'confirm' }, { kind: 'rotate' }],
};
const clashing: Scene = {
  deal,
  gestures: [{ kind: 'confirm' }, { kind: 'arrow', direction: 'up' }],
};

test('draws its scenes', async () => {
  const page = await gallery('battleship', {
    'Placing the third ship': placing,
    'A ship that does not fit, narrow, Spanish, ASCII': {
      ...clashing,
      ...NARROW,
      ...SPANISH_ASCII,
    },
    'Side by side': midgame,
    'Stacked, Spanish, ASCII': { ...midgame, width: 38, height: 40, ...SPANISH_ASCII },
    'Two columns a cell': { ...midgame, width: 50 },
    'Narrow and low': { ...midgame, ...NARROW, language: 'es' },
    Terse: { ...midgame, ...TERSE },
  });
  await expect(page).toMatchFileSnapshot('golden/battleship.txt');
});

test.each([78, 50, 38])(
  "tags the rival's hundred cells and no others at %i columns",
  async (width) => {
    const cells = cellsOf(await drawScene('battleship', { ...midgame, width, unicode: false }));
    expect(cells.size).toBe(100);
    expect(['A1', 'E4', 'B2'].map((cell) => cells.get(cell)?.charAt(1))).toEqual(['X', 'o', '-']);
  },
);

test('draws a game between two devices', async () => {
  const fleet = 'B2h D2v F5h H8v J1h';
  const online = { ...FRIENDS, deal: { first: 0, fleet: null } };
  const begun = { ...online, moves: [fleet, deal.fleet, 'J9', 'J10'] };
  const page = await gallery('battleship', {
    'Seat 1 has placed first': { ...online, moves: [[1, fleet]], seat: 1, ...NARROW },
    'Watched, with one fleet placed': { ...online, moves: [[1, fleet]], ...WATCHING },
    'Watched, long names': { ...begun, ...WATCHING, ...NARROW, names: LONG_NAMES },
  });
  await expect(page).toMatchFileSnapshot('golden/battleship-online.txt');
});

test("colours each fleet's name as its player's", async () => {
  const [headings = []] = await drawScene('battleship', { ...midgame, seat: 1 });
  expect(headings.filter(({ bold }) => bold)).toMatchObject([
    { text: expect.stringContaining('Your fleet'), tone: 'seat1' },
    { text: expect.stringContaining('Rival fleet'), tone: 'seat0' },
  ]);
});

import { describe, expect, test } from 'vitest';
import { context, optionsOf, play, refusal, replies, start, valueOf } from '../../../test/games.ts';
import { range } from '../../kit/lists.ts';
import { seededRandom } from '../../kit/random.ts';
import { battleship, cellName, shipCells } from './index.ts';

const FLEET = 'A1h B1h C1v C3v J9h';
const SHIP_CELLS = ['A1 A2 A3 A4 A5', 'B1 B2 B3 B4', 'C1 D1 E1', 'C3 D3 E3', 'J9 J10'];

const placing = (options = {}) => start(battleship, { first: 0, fleet: null }, options);
const shooting = () => play(placing(), FLEET, FLEET);

describe('placing', () => {
  test('ships of 5, 4, 3, 3 and 2 lie across or down from their first cell', () => {
    const { fleet } = play(placing(), FLEET).view(0);
    expect(fleet?.map((ship) => shipCells(ship).map(cellName).join(' '))).toEqual(SHIP_CELLS);
  });

  test('case and stray spaces do not matter', () => {
    const match = play(placing(), ' a1H,  b1 h c1 vertical; C3V j9h ');
    expect(match.entries).toMatchObject([{ move: FLEET }]);
  });

  test.each([
    ['A7h B1h C1v C3v J9h', 'ship-off-board', { ship: 'carrier' }],
    ['A1h B1h C1v C3v J9v', 'ship-off-board', { ship: 'patrol' }],
    ['A1h B1h C1v B3v J9h', 'ships-overlap', { ship: 'destroyer', other: 'battleship' }],
    ['A1h B1h C1v C3v', 'not-a-fleet', {}],
    ['A1h B1h C1v C3v J9h H1h', 'not-a-fleet', {}],
    ['A1h B1h C1v C3v K1h', 'not-a-fleet', {}],
    ['A1d B1h C1v C3v J9h', 'not-a-fleet', {}],
    ['', 'not-a-fleet', {}],
  ])('"%s" is refused: %s', (fleet, code, params) => {
    expect(refusal(placing(), fleet)).toEqual({ code, params });
  });

  test.each([
    ['along a side', 'A1h B1h E1h G1h I1h', 'ships-touch'],
    ['end to end', 'A1h A6h E1h G1h I1h', 'ships-touch'],
    ['at a corner', 'A1h B6h E1h G1h I1h', 'ships-touch'],
    ['only round the edge of the board', 'A6h B1h E1h G1h I1h', undefined],
  ])('ships that meet %s, with touching on and off', (_, fleet, code) => {
    expect(refusal(placing(), fleet)).toBeUndefined();
    expect(refusal(placing({ touching: false }), fleet)?.code).toBe(code);
  });

  test.each(['random', 'Al azar'])('"%s" is recorded as the fleet that was drawn', (typed) => {
    expect(valueOf(placing().play(0, typed, seededRandom('fleet')))).toMatchObject({
      move: expect.stringMatching(/^([A-J]\d+[hv] ?){5}$/),
    });
  });

  test.each([true, false])('the computer deals legal fleets with touching %s', async (touching) => {
    const fleets = new Set<string>();
    for (const seed of range(50)) {
      const { fleet } = await battleship.dealer.deal(
        optionsOf(battleship, { touching }),
        context(seed),
      );
      expect(refusal(placing({ touching }), fleet ?? '')).toBeUndefined();
      fleets.add(fleet ?? '');
    }
    expect(fleets.size).toBe(50);
  });

  test('nobody shoots until both fleets are placed', () => {
    const match = start(battleship, { first: 1, fleet: FLEET });
    expect(match.toAct).toEqual([0]);
    expect(replies(match, FLEET)).toEqual([null]);
    expect(match.toAct).toEqual([1]);
  });
});

describe('shooting', () => {
  test('a hit or a sinking shoots again, and a miss passes the turn', () => {
    const match = shooting();
    const turns = ['J9', 'J10', 'F5', 'A1', 'F5'].map((cell) => [
      ...replies(match, cell),
      ...match.toAct,
    ]);
    expect(turns).toEqual([
      ['hit', 0],
      ['sunk patrol', 0],
      ['miss', 1],
      ['hit', 1],
      ['miss', 0],
    ]);
  });

  test('sinking the whole fleet wins, and only then shows both fleets', () => {
    const match = shooting();
    const sinkings = SHIP_CELLS.map((cells) => {
      expect(match.view(0).rivalFleet).toBeNull();
      return replies(match, ...cells.split(' ')).at(-1);
    });
    expect(sinkings).toEqual([
      'sunk carrier',
      'sunk battleship',
      'sunk submarine',
      'sunk destroyer',
      'sunk patrol',
    ]);
    expect(match.outcome).toEqual(['win', 'loss']);
    expect(match.view(0).rivalFleet).toHaveLength(5);
    expect(match.view(1).rivalFleet).toHaveLength(5);
  });

  test.each(['b4', ' B 4 ', 'B-4'])('"%s" is recorded as B4', (typed) => {
    expect(play(shooting(), typed).entries.at(-1)).toMatchObject({ move: 'B4' });
  });

  test.each([
    ['a1', 'cell-shot'],
    ['F5', 'cell-shot'],
    ['K1', 'not-a-cell'],
    ['A0', 'not-a-cell'],
    ['A11', 'not-a-cell'],
    ['random', 'not-a-cell'],
  ])('"%s" costs no turn: %s', (typed, code) => {
    const match = play(shooting(), 'A1', 'F5', 'G5');
    expect(refusal(match, typed)?.code).toBe(code);
    expect(match.toAct).toEqual([0]);
    expect(match.view(0).shots).toHaveLength(2);
  });

  test('a sinking names the ship in either language', () => {
    const view = play(shooting(), 'J9', 'J10').view(0);
    expect(battleship.texts.en.narrate(view)).toBe('J10, patrol boat sunk!');
    expect(battleship.texts.es.narrate(view)).toContain('patrullero');
  });
});

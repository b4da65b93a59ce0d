import { expect, test } from 'vitest';
import {
  cellsOf,
  drawScene,
  FRIENDS,
  gallery,
  LONG_NAMES,
  NARROW,
  SPANISH_ASCII,
  TERSE,
  WATCHING,
  type Scene,
} from '../../test/scenes.ts';

const classic = { deal: {} };
const extended = { deal: {}, options: { variant: 'lizard-spock' } };

test('draws its scenes', async () => {
  const page = await gallery('rps', {
    'Before the first round': classic,
    'Paper against scissors': { ...classic, moves: ['paper', 'scissors'] },
    'Long names, narrow, Spanish, ASCII': {
      ...extended,
      moves: ['lizard', 'spock'],
      names: LONG_NAMES,
      ...NARROW,
      ...SPANISH_ASCII,
    },
    'A tie in a long match, too low for hands': {
      deal: {},
      options: { wins: 25 },
      moves: ['rock', 'rock'],
      height: 8,
    },
    Terse: { ...classic, moves: ['paper', 'rock'], ...TERSE },
  });
  await expect(page).toMatchFileSnapshot('golden/rps.txt');
});

test('tags its buttons in notation, whatever the language', async () => {
  const cells = cellsOf(await drawScene('rps', { ...extended, language: 'es' }));
  expect([...cells.keys()]).toEqual(['rock', 'paper', 'scissors', 'lizard', 'spock']);
  expect(cells.get('rock')).toBe('[1 Piedra]');
});

test('says who has thrown, and keeps the last round up for all but that player', async () => {
  const scene: Scene = { ...classic, ...FRIENDS, moves: ['paper', 'scissors', [1, 'rock']] };
  const page = await gallery('rps', {
    'The rival has thrown first': scene,
    'Waiting for the rival': { ...scene, seat: 1 },
    'Watched, long names': { ...scene, ...WATCHING, ...NARROW, names: LONG_NAMES },
  });
  await expect(page).toMatchFileSnapshot('golden/rps-online.txt');
});

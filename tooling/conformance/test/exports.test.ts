import { GAME_IDS } from '@worldcraft/core';
import { expect, test } from 'vitest';

const ENTRY_POINTS = [
  '@worldcraft/ascii-render',
  '@worldcraft/content',
  '@worldcraft/core',
  '@worldcraft/core/arena',
  '@worldcraft/core/bots',
  '@worldcraft/core/challenges',
  '@worldcraft/core/coach',
  '@worldcraft/core/players',
  '@worldcraft/core/progress',
  ...GAME_IDS.map((id) => `@worldcraft/core/games/${id}`),
];

// Whatever is exported must keep working, so a change to these lists should be a deliberate one.
test.each(ENTRY_POINTS)('%s exports these names', async (entryPoint) => {
  expect(Object.keys(await import(entryPoint)).sort()).toMatchSnapshot();
});

import { expect, test } from 'vitest';
import { lineWidth, toPlain, worldArt, worldTone } from './index.ts';

const WORLDS = [1, 2, 3, 4, 5, 6];

test.each(WORLDS)('world %i is five lines of ASCII, within 24 columns', (world) => {
  const art = worldArt(world);
  expect(art).toHaveLength(5);
  expect(Math.max(...art.map(lineWidth))).toBeLessThanOrEqual(24);
  expect(toPlain(art)).toMatch(/^[\n -~]+$/);
});

test('each world has its own art and colour', () => {
  expect(new Set(WORLDS.map((world) => toPlain(worldArt(world)))).size).toBe(WORLDS.length);
  expect(new Set(WORLDS.map(worldTone)).size).toBe(WORLDS.length);
});

test('a world from a later release has no art, and the usual colour', () => {
  expect([worldArt(7), worldTone(7)]).toEqual([[], 'accent']);
});

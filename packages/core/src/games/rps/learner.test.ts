import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../kit/random.ts';
import { learner } from './learner.ts';
import { type Player, spar } from './sparring/spar.ts';
import type { Variant } from './types.ts';

function aimless(variant: Variant, rounds: number) {
  const random = seededRandom(variant);
  const player: Player = ({ choices }) => random.pick(choices);
  return spar(variant, [player, player], { rounds })[0];
}

test('a memory of habits alone is still valid, and goes on being counted', () => {
  const old = { habits: { classic: { rock: 5 }, 'classic opening': { rock: 1 } } };
  const [view] = spar('classic', [() => 'rock', () => 'paper'], { wins: 3 });
  expect(v.is(learner.schema, old)).toBe(true);
  expect(learner.learn(old, view).habits).toEqual({
    classic: { rock: 8 },
    'classic opening': { rock: 2 },
    'classic rock loss': { rock: 2 },
  });
});

test('learning leaves the given memory, and the other variant, as they were', () => {
  const before = learner.learn(undefined, aimless('classic', 30));
  const text = JSON.stringify(before);
  learner.learn(before, aimless('classic', 30));
  const after = learner.learn(before, aimless('lizard-spock', 30));
  expect(JSON.stringify(before)).toBe(text);
  expect(after.profiles?.classic).toEqual(before.profiles?.classic);
});

test('a profile comes through a game without rounds unchanged', () => {
  const memory = learner.learn(undefined, aimless('classic', 200));
  expect(learner.learn(memory, aimless('classic', 0))).toEqual(memory);
});

test('a full memory is plain JSON of under 20 kB that passes the schema', () => {
  const classic = learner.learn(undefined, aimless('classic', 5000));
  const memory = learner.learn(classic, aimless('lizard-spock', 20_000));
  const text = JSON.stringify(memory);
  expect(v.parse(learner.schema, JSON.parse(text))).toEqual(memory);
  expect(text.length).toBeLessThan(20_000);
});

import { expect, test } from 'vitest';
import { reviewOf } from '../../../../test/coach.ts';
import { at, range } from '../../../kit/lists.ts';
import { type Random, seededRandom } from '../../../kit/random.ts';
import { countHabits } from '../habits.ts';
import { THROWS } from '../throws.ts';
import type { Round, Throw, Variant } from '../types.ts';
import { evidentHabits } from './habits.ts';

type Thrower = (last: Round | undefined, random: Random) => Throw;

/** What is found in so many throws. Results are drawn at random, as against a random rival. */
function habitsOf(thrower: Thrower, throws: number, seed: number, variant: Variant = 'classic') {
  const random = seededRandom(`throws ${seed}`);
  const rounds: Round[] = [];
  while (rounds.length < throws) {
    const winner = random.pick([0, 1, null] as const);
    rounds.push({ throws: [thrower(rounds.at(-1), random), 'rock'], winner });
  }
  return evidentHabits(countHabits({}, variant, rounds, 0), variant);
}

const review = (moves: string[]) =>
  reviewOf({ game: 'rps', deal: {}, options: { wins: 20 }, moves });

test.each(['classic', 'lizard-spock'] as const)(
  'a random thrower is rarely given a habit in %s',
  (variant) => {
    const thrower: Thrower = (_, random) => random.pick(THROWS[variant]);
    const accused = range(400).filter(
      (seed) => habitsOf(thrower, 20 + (seed % 100), seed, variant).length > 0,
    );
    expect(accused.length).toBeLessThan(400 * 0.05);
  },
);

test.each<[object, Thrower]>([
  [
    { kind: 'favours', thrown: 'rock' },
    (_, random) => random.pick([...THROWS.classic, 'rock', 'rock']),
  ],
  [
    { kind: 'stays', after: 'win' },
    (last, random) => (last?.winner === 0 ? last.throws[0] : random.pick(THROWS.classic)),
  ],
  [
    { kind: 'switches', after: 'loss' },
    (last, random) =>
      random.pick(THROWS.classic.filter((each) => last?.winner !== 1 || each !== last.throws[0])),
  ],
  [
    { kind: 'follows', previous: 'paper', thrown: 'scissors' },
    (last, random) => (last?.throws[0] === 'paper' ? 'scissors' : random.pick(THROWS.classic)),
  ],
])('finds the habit %j', (habit, thrower) => {
  for (const seed of range(10))
    expect(habitsOf(thrower, 150, seed)).toContainEqual(expect.objectContaining(habit));
});

test('leaves out a lean so slight that in tenths it would read as chance', () => {
  expect(
    evidentHabits({ classic: { rock: 34_500, paper: 32_750, scissors: 32_750 } }, 'classic'),
  ).toEqual([]);
});

test('a review tells a habit only once there are throws enough, and gives no accuracy', async () => {
  const rocks = (count: number) => review(range(count).flatMap(() => ['rock', 'paper']));
  const [few, many] = [await rocks(9), await rocks(15)];
  expect(few.summary.en).toEqual(['With 9 throws it is too soon to tell a habit from chance.']);
  expect(at(many.summary.en, 0)).toBe('You throw rock 10 times in 10 (chance would give 3).');
  expect(many.accuracy).toBeNull();
});

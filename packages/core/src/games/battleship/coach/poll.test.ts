import { expect, test } from 'vitest';
import { shotsAt } from '../../../../test/battleship.ts';
import { mean } from '../../../../test/games.ts';
import { at, range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { CELLS } from '../bots/placements.ts';
import { randomFleet } from '../fleet.ts';
import { type Census, censusOf } from './census.ts';
import { pollOf } from './poll.ts';

const chances = ({ over, fleets }: Census) => CELLS.map((cell) => at(over, cell) / fleets);

test('an empty sea has about its published 30,093,975,536 fleets', () => {
  expect(
    (pollOf({ shots: [], touching: true }, 800_000)?.fleets ?? 0) / 30_093_975_536,
  ).toBeCloseTo(1, 1);
});

test.each([true, false])('with touching %s, a poll agrees with the census', (touching) => {
  const errors = [];
  for (const seed of range(12)) {
    const random = seededRandom(`poll ${seed}`);
    const shots = shotsAt(randomFleet(random, touching), random.shuffle(CELLS).slice(0, 62));
    const [census, poll] = [censusOf({ shots, touching }), pollOf({ shots, touching }, 400_000)];
    if (!census || !poll) continue;

    const exact = chances(census);
    const gaps = chances(poll).map((chance, cell) => Math.abs(chance - at(exact, cell)));
    errors.push(Math.max(...gaps));
  }
  expect(errors.length).toBeGreaterThan(5);
  expect(mean(errors)).toBeLessThan(0.02);
  // Three standard errors of the smallest poll that is accepted.
  expect(Math.max(...errors)).toBeLessThan(1.5 / Math.sqrt(200));
});

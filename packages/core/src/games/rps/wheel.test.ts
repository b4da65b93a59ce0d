import { expect, test } from 'vitest';
import { beats, THROWS } from './throws.ts';
import { bestReply, payoff, WHEELS } from './wheel.ts';

test.each(['classic', 'lizard-spock'] as const)('the %s wheel agrees with the rules', (variant) => {
  const wheel = WHEELS[variant];
  expect(wheel.toSorted()).toEqual(THROWS[variant].toSorted());
  for (const [place, thrown] of wheel.entries()) {
    for (const [other, faced] of wheel.entries()) {
      const net = Number(beats(thrown, faced)) - Number(beats(faced, thrown));
      expect(payoff(place, other, wheel.length)).toBe(net);
    }
  }
});

test('the best reply weighs the risk of losing, not just the likeliest throw', () => {
  expect(WHEELS.classic[bestReply(Float64Array.of(0.45, 0.15, 0.4))]).toBe('rock');
});

import { expect, test } from 'vitest';
import { beats, THROWS } from './throws.ts';
import { bestReply, payoff, THROW_CYCLES } from './throw-cycle.ts';

test.each(['classic', 'lizard-spock'] as const)('the %s cycle agrees with the rules', (variant) => {
  const cycle = THROW_CYCLES[variant];
  expect(cycle.toSorted()).toEqual(THROWS[variant].toSorted());
  for (const [place, thrown] of cycle.entries()) {
    for (const [other, faced] of cycle.entries()) {
      const net = Number(beats(thrown, faced)) - Number(beats(faced, thrown));
      expect(payoff(place, other, cycle.length)).toBe(net);
    }
  }
});

test('the best reply weighs the risk of losing, not just the likeliest throw', () => {
  expect(THROW_CYCLES.classic[bestReply(Float64Array.of(0.45, 0.15, 0.4))]).toBe('rock');
});

import { expect, test, vi } from 'vitest';
import { FakeClock } from '../../test/arcade.ts';
import { onNewDay } from './new-day.ts';

test('tells of a new day at midnight, and after a sleep, until it is stopped', () => {
  const [clock, listener] = [new FakeClock(), vi.fn()];
  clock.time = new Date(2026, 2, 30, 23, 59, 20).getTime();
  const stop = onNewDay(clock, listener);
  clock.advance(39_999);
  expect(listener).not.toHaveBeenCalled();
  clock.advance(1);
  expect(listener).toHaveBeenCalledTimes(1);
  clock.advance(3 * 86_400_000);
  expect(listener).toHaveBeenCalledTimes(2);
  stop();
  expect(clock.timers.size).toBe(0);
});

import { expect, test } from 'vitest';
import { FakeClock } from '../../test/clock.ts';
import { changesScreen, PressGuard } from './press-guard.ts';

test('a press just after a change is ignored, and a later one is not', () => {
  const clock = new FakeClock();
  const guard = new PressGuard(clock);
  const activeAfter = (ms: number) => (clock.advance(ms), guard.isActive);
  expect(guard.isActive).toBe(false);
  guard.noteScreenChange();
  expect([activeAfter(150), activeAfter(300), activeAfter(-60_000)]).toEqual([true, false, false]);
});

test.each([
  ['pause', 'handover', true],
  ['handover', 'turn', true],
  ['turn', 'over', true],
  ['turn', 'thinking', false],
  ['thinking', 'turn', false],
] as const)('from %s to %s the screen changes: %s', (from, to, changes) => {
  expect(changesScreen({ phase: from, masked: false }, { phase: to, masked: false })).toBe(changes);
});

import type { GameEvent, Snapshot } from '@worldcraft/core';
import { expect, test } from 'vitest';
import { recentEvents } from './recent-events.ts';

const own = { kind: 'move', seat: 1, pauses: true } as GameEvent;
const rival = { kind: 'move', seat: 0, pauses: false } as GameEvent;
const resigned = { ...rival, kind: 'resign' } as GameEvent;

test.each([
  ['pause', [own, rival, rival], [own]],
  ['turn', [own, rival], [rival]],
  ['over', [own, rival, rival], [own]],
  ['over', [own, resigned], [resigned]],
  ['over', [rival, rival], [rival, rival]],
] as const)("a duel's rival pushes out no explanation (%s, %#)", (phase, log, told) => {
  expect(recentEvents({ phase, log, seat: 1 } as unknown as Snapshot)).toEqual(told);
});

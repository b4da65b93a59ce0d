import { content } from '@worldcraft/content';
import { Arcade, clockOf, MemoryStore, type Result, seededRandom } from '@worldcraft/core';
import { Online, type OnlineRoom } from '@worldcraft/core/online';
import { io, type ManagerOptions } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { eventually } from './processes.ts';

/** The client that both front ends use, with these options laid over its own. */
export function device(name: string, options: Partial<ManagerOptions>): Online {
  const [clock, random] = [clockOf(globalThis), seededRandom(name)];
  const store = new MemoryStore();
  const arcade = new Arcade({ store, clock, random, content, notify: () => undefined });
  return new Online(arcade, { io: (url, own) => io(url, { ...own, ...options }), clock, random });
}

/** Has the room left when the test ends. */
export function entered(result: Result<OnlineRoom>): OnlineRoom {
  if (!result.ok) throw new Error(result.problem.code);
  onTestFinished(async () => void (await result.value.close()));
  return result.value;
}

export async function play(room: OnlineRoom, move: string): Promise<void> {
  const session = await eventually(() => {
    const { session } = room.state;
    if (session?.snapshot.phase === 'pause') session.proceed(session.snapshot.decision);
    if (session?.snapshot.phase !== 'turn') throw new Error('It is not this seat’s turn');
    return session;
  });
  expect(await session.submit(session.snapshot.decision, move)).toBeUndefined();
}

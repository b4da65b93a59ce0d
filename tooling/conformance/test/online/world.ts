// Real servers on loopback, devices that reach them, and a line between the two that can be cut.
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { content as builtIn } from '@worldcraft/content';
import {
  Arcade,
  clockOf,
  type Content,
  type GameId,
  MemoryStore,
  type Options,
  type Random,
  seededRandom,
} from '@worldcraft/core';
import { Online, type OnlineRoom, type RoomState } from '@worldcraft/core/online';
import { startServer } from '@worldcraft/server';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { knowledgeOf } from '../knowledge.ts';
import { unwrap } from '../tables.ts';

const clock = clockOf(globalThis);

export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 30_000, interval: 5 });
}

export async function serverWith(content: Content = builtIn) {
  const data = mkdtempSync(join(tmpdir(), 'worldcraft-rooms-'));
  const server = await startServer({ content, data, port: 0, rateLimits: false });
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true, force: true });
  });
  return { url: `http://127.0.0.1:${server.port}`, port: server.port };
}

/** A way to a server that can be cut, or can lose all that the server says. */
export async function lineTo({ port }: { port: number }) {
  const sockets = new Set<Socket>();
  const line = {
    url: '',
    isCut: false,
    /** The line is cut in the place of the first thing from the server that passes this. */
    cutAt: undefined as ((text: string) => boolean) | undefined,
    cut() {
      line.isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      line.isCut = false;
      line.cutAt = undefined;
    },
  };
  const proxy = createServer((near) => {
    if (line.isCut) return void near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [one, other] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(one);
      one.on('error', () => undefined).on('close', () => other.destroy());
    }
    near.pipe(far);
    far.on('data', (bytes) => {
      if (line.cutAt?.(bytes.toString())) line.cut();
      else near.write(bytes);
    });
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    line.cut();
    proxy.close();
  });
  line.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return line;
}

let devices = 0;

export function device(name: string, language: 'es' | 'en' = 'en') {
  const random = seededRandom(`device ${devices++}`);
  const store = new MemoryStore();
  const arcade = new Arcade({ store, clock, random, content: builtIn, notify: () => undefined });
  const online = new Online(arcade, { io, clock, random });
  return { store, arcade, online, entrant: { playerId: 'guest', name, language } };
}

export type Device = ReturnType<typeof device>;

/** Has the room left when the test ends. */
export function kept(room: OnlineRoom): OnlineRoom {
  onTestFinished(async () => {
    await room.close();
  });
  return room;
}

export async function invite(host: Device, server: string, game: GameId, options?: Options) {
  const entrant = { ...host.entrant, options };
  return kept(unwrap(await host.online.create({ server, game }, entrant)));
}

export async function enter(guest: Device, server: string, { state }: OnlineRoom) {
  return kept(unwrap(await guest.online.join({ server, code: state.code }, guest.entrant)));
}

export function until(room: OnlineRoom, holds: (state: RoomState) => unknown): Promise<void> {
  return eventually(() => {
    if (!holds(room.state)) throw new Error(`Not yet: ${String(holds)}`);
  });
}

export async function sessionOf(room: OnlineRoom) {
  await until(room, ({ session }) => session);
  return room.state.session as NonNullable<RoomState['session']>;
}

export async function submit(room: OnlineRoom, move: string) {
  const session = await sessionOf(room);
  await until(room, () => session.snapshot.phase === 'turn');
  return session.submit(session.snapshot.decision, move);
}

/** Plays one seat at random until the game is over. */
export async function playOut(room: OnlineRoom, random: Random) {
  const session = await sessionOf(room);
  for (;;) {
    await until(room, () => session.snapshot.phase !== 'waiting');
    const { phase, decision, view } = session.snapshot;
    if (phase === 'over') return session.snapshot;
    if (phase === 'pause') session.proceed(decision);
    else await session.submit(decision, knowledgeOf(session.game).candidate(view ?? {}, random));
  }
}

// Twin rooms on real servers, in which seat 0 has a different secret and all else is the same.
import { randomUUID } from 'node:crypto';
import { content } from '@worldcraft/content';
import type { Content, GameId } from '@worldcraft/core';
import type { WireUpdate } from '@worldcraft/core/rooms';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, serverWith } from './world.ts';

vi.setConfig({ testTimeout: 120_000 });

type Step = readonly [seat: 0 | 1, move: string];

interface Twin {
  game: GameId;
  options?: object;
  content?: Content;
  /** Up to the last move that leaves the secret unrevealed. */
  steps: readonly Step[];
}

function connectTo(url: string) {
  const socket = io(url, { transports: ['websocket'], forceNew: true });
  onTestFinished(() => void socket.disconnect());
  const client = {
    received: [] as unknown[],
    update: undefined as WireUpdate | undefined,
    async ask(name: string, body: object) {
      const reply = await socket.emitWithAck(name, { protocol: 1, id: randomUUID(), ...body });
      // These three are drawn afresh for every room.
      client.received.push({ ...reply, code: undefined, token: undefined, url: undefined });
      return reply;
    },
  };
  socket.onAny((name, data) => {
    client.received.push([name, data]);
    client.update = data;
  });
  return client;
}

/** All that the rival and two spectators, an early and a late one, receive. Then the record. */
async function play({ game, options, content: dealt = content, steps }: Twin) {
  const { url } = await serverWith(dealt);
  const [host, rival, early, late] = [
    connectTo(url),
    connectTo(url),
    connectTo(url),
    connectTo(url),
  ];
  const inStep = (others = [rival, early]) =>
    eventually(() => {
      for (const each of others) expect(each.update?.seq ?? 0).toBe(host.update?.seq);
    });
  const created = { kind: 'match', game, options, language: 'es', name: 'Ana' };
  const { code } = await host.ask('create', created);
  await early.ask('join', { code, watch: true });
  await rival.ask('join', { code, name: 'Bea', language: 'en' });
  await eventually(() => expect(host.update?.toAct.length).toBeGreaterThan(0));
  for (const [seat, move] of steps) {
    await inStep();
    const mover = seat === 0 ? host : rival;
    const action = { kind: 'move', move };
    const reply = await mover.ask('act', { decision: mover.update?.decision, action });
    expect(reply, move).toEqual({ ok: true });
  }
  await late.ask('look', { code });
  await late.ask('join', { code, watch: true });
  await inStep([rival, early, late]);
  const received = structuredClone([rival, early, late].map((each) => each.received));
  expect(host.update?.outcome).toBeNull();
  await host.ask('act', { action: { kind: 'resign' } });
  const { deal, entries } = host.update?.record ?? {};
  const revealed = JSON.stringify([deal, entries], (key, value) => (key === 'id' ? null : value));
  return { received, revealed };
}

/** Each seat's questions are all alike, and are not shuffled, so luck shows nothing. */
function questions(
  given: Record<'es' | 'en', readonly [question: string, correct: number]>,
): Content {
  const stock = (language: 'es' | 'en') =>
    Array.from({ length: 30 }, (_, index) => ({
      ...{ id: `q${index}`, category: 'science', difficulty: 1, answers: ['True', 'False'] },
      ...{
        question: given[language][0],
        correct: given[language][1],
        explanation: '',
        keepOrder: true,
      },
    }));
  return { ...content, questions: (language) => Promise.resolve(stock(language)) };
}

const fleets = ['A1h B1h C1h D1h E1h', 'A1h B1h C1h G5h H5v'];
const shots: Step[] = [
  [1, 'A1'],
  [1, 'J10'],
  [0, 'J10'],
  [1, 'B2'],
];

const CASES: Record<string, (twin: 0 | 1) => Twin> = {
  'a hangman word': (twin) => ({
    game: 'hangman',
    options: { role: 'setter' },
    steps: [
      [0, twin ? 'gato' : 'palo'],
      [1, 'a'],
      [1, 'e'],
      [1, 'o'],
      [1, 'vaso'],
    ],
  }),
  'a code': (twin) => ({
    game: 'mastermind',
    options: { role: 'setter' },
    steps: [
      [0, twin ? '1234' : '1243'],
      [1, '1122'],
      [1, '5566'],
    ],
  }),
  'a fleet': (twin) => ({
    game: 'battleship',
    options: { first: 'rival' },
    steps: [[0, fleets[twin] ?? ''], [1, fleets[0] ?? ''], ...shots],
  }),
  'a fleet that is left to chance': (twin) => ({
    game: 'battleship',
    options: { first: 'rival' },
    steps: [
      [1, fleets[0] ?? ''],
      [0, twin ? 'random' : (fleets[1] ?? '')],
    ],
  }),
  'a throw': (twin) => ({
    game: 'rps',
    steps: [
      [0, 'rock'],
      [1, 'paper'],
      [0, twin ? 'rock' : 'scissors'],
    ],
  }),
  "the inviter's questions": (twin) => ({
    game: 'trivia',
    content: questions({ es: [twin ? '¿Uno?' : '¿Otro?', 0], en: ['Well?', 0] }),
    steps: [
      [0, 'A'],
      [0, 'B'],
    ],
  }),
  "the answer to the rival's own question": (twin) => ({
    game: 'trivia',
    content: questions({ es: ['¿Uno?', 0], en: ['Well?', twin] }),
    steps: [[0, 'A']],
  }),
};

test.each(Object.entries(CASES))('nothing sent to others depends on %s', async (_, twinOf) => {
  const [one, other] = [await play(twinOf(0)), await play(twinOf(1))];
  expect(other.received).toEqual(one.received);
  expect(one.received.every((messages) => messages.length >= 3)).toBe(true);
  expect(other.revealed).not.toBe(one.revealed);
});

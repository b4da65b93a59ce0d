// What a released server stored must open whole in every later one.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameId } from '@worldcraft/core';
import { expect, test } from 'vitest';
import expected from './fixtures/store-1/expected.json' with { type: 'json' };
import quiz from './fixtures/store-2/expected.json' with { type: 'json' };
import { expectQuizToGoOn } from './suites/stored-quiz.ts';
import { ManualTime } from './support/manual-time.ts';
import { playOut } from './support/moves.ts';
import { bytesAt, picture, quizWithPictures } from './support/pictures.ts';
import { Player } from './support/player.ts';
import { scratchFolder } from './support/scratch.ts';
import { serve } from './support/server.ts';

const DAY = 86_400_000;

function serveFixture(folder = 'store-1', { closedAt }: { closedAt: number } = expected) {
  const data = scratchFolder();
  copyFileSync(join(import.meta.dirname, 'fixtures', folder, 'rooms.db'), join(data, 'rooms.db'));
  return serve({ data }, { time: new ManualTime(closedAt + DAY) });
}

test.each(expected.rooms)('$game goes on from the first schema', async (room) => {
  const { url } = await serveFixture();
  const players = [];
  for (const [seat, { token, update }] of room.seats.entries()) {
    const player = new Player(url);
    expect(await player.join(room.code, { token })).toMatchObject({ seat });
    if (seat === room.lastAct.seat)
      expect(await player.act({ kind: 'resign' }, { id: room.lastAct.id })).toEqual({ ok: true });
    expect(player.last).toMatchObject({
      ...update,
      remainingMs: update.remainingMs && expect.any(Number),
    });
    players.push(player);
  }
  const [end] = await Promise.all(players.map((player) => playOut(room.game as GameId, player)));
  expect(end?.record?.players).toMatchObject([{ name: 'Íñigo' }, { name: 'Luis' }]);
});

test('an invitation from the first schema is found again, and can be taken up', async () => {
  const { url } = await serveFixture();
  const { id, code, token } = expected.invitation;
  expect(await new Player(url).create({ id })).toMatchObject({ code, token });
  expect(await new Player(url).join(code)).toMatchObject({ seat: 1 });
});

test('a store of the first schema takes pictures', async () => {
  const { url } = await serveFixture();
  const { put, path } = await quizWithPictures(url);
  await put('p0', picture('owl'));
  expect(await bytesAt(url + path)).toEqual(picture('owl'));
});

test('a quiz goes on from the second schema, with its picture', async () => {
  await expectQuizToGoOn((await serveFixture('store-2', quiz)).url, quiz);
});

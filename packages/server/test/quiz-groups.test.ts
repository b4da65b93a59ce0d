import { expect, test, vi } from 'vitest';
import type { RoomStore } from '../src/store/store.ts';
import { ManualTime } from './support/manual-time.ts';
import { refused } from './support/player.ts';
import { firstAnswers, Member, startQuiz } from './support/quiz.ts';
import { serve, serveBeside } from './support/server.ts';

const OK = { ok: true };

/** Keeps the room busy with a commit of the host's, so that what is sent meanwhile is one group. */
async function holdRoom(store: RoomStore, host: Member) {
  const commit = store.commit.bind(store);
  const commits = vi.spyOn(store, 'commit');
  const release = await new Promise<() => void>((held) => {
    commits.mockImplementationOnce(async (writes) => {
      await new Promise<void>((resolve) => held(resolve));
      return commit(writes);
    });
    void host.act({ kind: 'unlock' });
  });
  commits.mockClear();
  return { commits, commit, release };
}

/** Waits until the server has read what each has sent, by a request that it refuses out of turn. */
async function arrival(...members: Member[]): Promise<void> {
  for (const { socket } of members) {
    const stray = socket.io.socket(`/nowhere-${socket.id}`);
    await new Promise((resolve) => stray.once('connect_error', resolve));
  }
}

test('waiting requests share a commit, and one that is refused or repeated harms no other', async () => {
  const { url, store } = await serve();
  const { host, pupils, code } = await startQuiz(url, 4);
  const twin = await pupils[0].returnTo(url, code);
  const { commits, release } = await holdRoom(store, host);
  const acks = Promise.all([
    pupils[0].move('A', { id: 'once' }),
    twin.move('A', { id: 'once' }),
    pupils[1].move('Z'),
    pupils[2].move('B'),
    pupils[3]?.goOn(),
  ]);
  await arrival(twin, ...pupils);
  release();
  expect((await acks).map((ack) => ack?.ok)).toEqual([true, true, false, true, false]);
  expect(commits).toHaveBeenCalledOnce();
  expect(Object.values(firstAnswers(await host.report())).sort()).toEqual(['A', 'B', null, null]);
});

test('an answer is timed by its arrival, and counts if that was before the limit', async () => {
  const time = new ManualTime();
  const { url, store } = await serve({}, { time });
  const { host, pupils } = await startQuiz(url, 3, { seconds: 2, scoring: 'speed' });
  const { release } = await holdRoom(store, host);
  const acks = [];
  for (const [index, ms] of [1000, 996, 4].entries()) {
    time.jump(ms);
    const pupil = pupils[index] as Member;
    acks.push(pupil.move('A'));
    await arrival(pupil);
  }
  time.jump(400);
  release();
  expect(await Promise.all(acks)).toEqual([OK, OK, refused('late')]);
  const reveals = await Promise.all(pupils.map((pupil) => pupil.reach('reveal')));
  expect(reveals.map(({ view }) => view.score)).toEqual([750, 501, 0]);
});

test.each([
  ['fails', false],
  ['is written but seems to fail', true],
])('a group whose commit %s is refused, and counts once if sent again', async (_, isWritten) => {
  const { url, store } = await serve({}, { time: new ManualTime() });
  const { host, pupils } = await startQuiz(url, 3);
  const { decision } = pupils[0].last;
  const answer = () => Promise.all(pupils.map((each) => each.move('A', { id: 'once', decision })));
  const { commits, commit, release } = await holdRoom(store, host);
  commits.mockImplementationOnce(async (writes) => {
    if (isWritten) await commit(writes);
    throw new Error('disk I/O error');
  });
  const acks = answer();
  await arrival(...pupils);
  release();
  expect(await acks).toEqual(Array(3).fill(refused('unavailable')));
  expect(pupils.map(({ last }) => last.view.given)).toEqual([null, null, null]);
  expect(await answer()).toEqual([OK, OK, OK]);
  expect((await host.report()).players.map(({ score }) => score)).toEqual([1000, 1000, 1000]);
});

test('while nothing can be written, the host can come back and have the report', async () => {
  const { url, store } = await serve();
  const { host, pupils, code } = await startQuiz(url, 2);
  await pupils[0].move('A');
  for (const method of ['commit', 'beat'] as const)
    vi.spyOn(store, method).mockRejectedValue(new Error('database or disk is full'));
  expect(await pupils[1].move('B')).toEqual(refused('unavailable'));
  const again = await host.returnTo(url, code);
  expect(again.last.view.answered).toBe(1);
  expect(firstAnswers(await again.report())).toEqual({ 'Pupil 0': 'A', 'Pupil 1': null });
});

test('a group that another node has overtaken is decided again, all of it', async () => {
  const one = await serve();
  const two = await serveBeside(one.store);
  const { host, pupils, code } = await startQuiz(one.url, 4);
  const elsewhere = await pupils[0].returnTo(two.url, code);
  const { commits, commit, release } = await holdRoom(one.store, host);
  commits.mockImplementationOnce(async (writes) => {
    expect(await elsewhere.move('C')).toEqual(OK);
    return commit(writes);
  });
  const acks = Promise.all(pupils.slice(0, 3).map((pupil) => pupil.move('A')));
  await arrival(...pupils);
  release();
  expect(await acks).toEqual([refused('late'), OK, OK]);
  expect(pupils[0].last.view.given).toBe('C');
  expect(Object.values(firstAnswers(await host.report())).sort()).toEqual(['A', 'A', 'C', null]);
  expect(pupils[3]?.updates).toHaveLength(2);
});

import { MAX_PICTURE_BYTES, MOST_PICTURE_BYTES } from '@worldcraft/core/rooms';
import { expect, test, vi } from 'vitest';
import { ManualTime } from './support/manual-time.ts';
import { bytesAt, picture, quizWithPictures, STARTS } from './support/pictures.ts';
import { Player } from './support/player.ts';
import { bytesIn, scratchFolder } from './support/scratch.ts';
import { serve } from './support/server.ts';
import { spawnServer } from './support/spawn.ts';

const OWL = picture('owl');

/** All that a client can see of an answer, but for its date. */
async function seen(url: string, request?: RequestInit) {
  const response = await fetch(url, request);
  const headers = { ...Object.fromEntries(response.headers), date: '' };
  return { status: response.status, headers, body: await response.text() };
}

test.each(Object.entries(STARTS))('%s is served as what its bytes are', async (type, start) => {
  const { url } = await serve();
  const { put, path } = await quizWithPictures(url);
  const bytes = picture('owl', 1000, start);
  expect((await fetch(url + path)).status).toBe(404);
  expect(await put('p0', bytes, { 'content-type': 'text/html' })).toBe(204);
  expect(await bytesAt(url + path)).toEqual(bytes);
  expect((await seen(url + path, { method: 'HEAD' })).headers).toMatchObject({
    'content-type': type,
    'content-length': '1000',
    'cache-control': expect.stringMatching(/^private, max-age/),
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'same-origin',
  });
});

test('nothing else is taken, whatever it claims to be', async () => {
  const { url } = await serve();
  const { put, path } = await quizWithPictures(url);
  for (const text of ['', '<svg onload="alert(1)"/>', 'GIF89a', 'RIFF0000WAVE', '\x89PNG'])
    expect(await put('p0', Buffer.from(text, 'latin1'), { 'content-type': 'image/png' })).toBe(415);
  expect((await fetch(url + path)).status).toBe(404);
  expect((await fetch(url + path, { method: 'DELETE' })).status).toBe(405);
});

test('only the host can send one, from no other site, and is refused before its body', async () => {
  const { url } = await serve();
  const { beginPut, put, pupilToken } = await quizWithPictures(url);
  const other = await quizWithPictures(url);
  const statusWith = (headers: object) =>
    beginPut('p0', { 'content-length': 1000, ...headers }).status;
  expect(await statusWith({ authorization: '' })).toBe(401);
  expect(await statusWith({ authorization: `Bearer ${pupilToken}` })).toBe(404);
  expect(await statusWith({ authorization: `Bearer ${other.token}` })).toBe(404);
  expect(await statusWith({ origin: 'https://other.example' })).toBe(403);
  expect(await put('unasked', OWL)).toBe(404);
  expect(await put('p0', OWL, { origin: url })).toBe(204);
});

test('a wrong code, name or token all look alike, and an id fetches nothing', async () => {
  const { url } = await serve();
  const { put, path, code, token } = await quizWithPictures(url);
  const match = await new Player(url).create();
  await put('p0', OWL);
  const wrongName = await seen(`${url}/pictures/${code}/p0`);
  expect(wrongName.status).toBe(404);
  for (const wrong of ['BCDFGH', match.code, '%00', `${code}/x`])
    expect(await seen(url + path.replace(code, wrong))).toEqual(wrongName);

  const sending = (to: string, bearer: string) =>
    seen(`${url}/pictures/${to}/p0`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${bearer}` },
      body: OWL,
    });
  expect(await sending(code, 'wrong')).toEqual(wrongName);
  expect(await sending('BCDFGH', token)).toEqual(wrongName);
  expect(await sending(match.code, match.token)).toEqual(wrongName);
});

test("wrong tokens count as wrong codes, and never hold up the host's own", async () => {
  const limits = { wrongCodesPerMinute: 1, waitingJoinsPerSecond: 0.01 };
  const { url } = await serve({ rateLimits: true, limits }, { time: new ManualTime() });
  const { put, beginPut } = await quizWithPictures(url);
  const guess = () => beginPut('p0', { authorization: 'Bearer wrong' }).status;
  expect(await guess()).toBe(404);
  expect(await Promise.race([guess(), guess()])).toBe(429);
  expect(await put('p0', OWL)).toBe(204);
});

test('one that is too large is refused before it ends, and its sender is then cut off', async () => {
  const time = new ManualTime();
  const { url } = await serve({}, { time });
  const { beginPut, put } = await quizWithPictures(url);
  expect(await beginPut('p0', { 'content-length': MAX_PICTURE_BYTES + 1 }).status).toBe(413);
  const endless = beginPut('p0', {}, picture('owl', MAX_PICTURE_BYTES + 1));
  expect(await endless.status).toBe(413);
  const cutOff = new Promise((resolve) => endless.request.once('close', resolve));
  await time.pass(2000);
  await cutOff;
  expect(await put('p0', picture('owl', 3 * MAX_PICTURE_BYTES))).toBe(413);
  expect(await put('p0', picture('owl', MAX_PICTURE_BYTES))).toBe(204);
});

test('a quiz holds so much and no more, and sending a picture again adds nothing', async () => {
  const { url } = await serve();
  const most = MOST_PICTURE_BYTES / MAX_PICTURE_BYTES;
  const { beginPut, put, path } = await quizWithPictures(url, most + 1);
  const large = picture('owl', MAX_PICTURE_BYTES);
  for (let index = 0; index < most; index++) expect(await put(`p${index}`, large)).toBe(204);
  expect(await beginPut(`p${most}`, { 'content-length': 100 }).status).toBe(413);
  expect(await put('p0', OWL)).toBe(204);
  expect((await bytesAt(url + path)).equals(large)).toBe(true);
});

test('they count towards the limit of the disk', async () => {
  const { url } = await serve({ limits: { diskBytes: 1_000_000 } });
  const { beginPut, put } = await quizWithPictures(url, 2);
  expect(await put('p0', picture('owl', 600_000))).toBe(204);
  expect(await beginPut('p1', { 'content-length': 600_000 }).status).toBe(507);
  expect(await put('p0', picture('owl', 600_000))).toBe(204);
});

test('half a picture is not kept', async () => {
  const { url, store } = await serve();
  const { beginPut, put, path } = await quizWithPictures(url);
  const asked = vi.spyOn(store, 'usage');
  const { request } = beginPut('p0', { 'content-length': 2000 }, picture('half'));
  await expect.poll(() => asked, { timeout: 60_000 }).toHaveBeenCalled();
  request.destroy();
  expect(await put('p0', OWL)).toBe(204);
  expect(await bytesAt(url + path)).toEqual(OWL);
});

test('a class shares one reading of a picture, unless that fails', async () => {
  const { url, store, log } = await serve();
  const { put, path, code } = await quizWithPictures(url);
  await put('p0', OWL);
  const read = vi.spyOn(store.pictures, 'read').mockRejectedValueOnce(new Error('disk I/O error'));
  expect((await fetch(url + path)).status).toBe(503);
  const fetched = await Promise.all(Array.from({ length: 30 }, () => bytesAt(url + path)));
  expect(fetched.filter((bytes) => bytes.equals(OWL))).toHaveLength(30);
  expect(read).toHaveBeenCalledTimes(2);
  expect(log.join('')).toContain('disk I/O error');
  expect(log.join('')).not.toContain(code);
});

test('they survive a kill, and go at once with their room', async () => {
  const data = scratchFolder();
  const killed = await spawnServer({ data });
  const { put, path, code, token } = await quizWithPictures(killed.url);
  expect(await put('p0', OWL)).toBe(204);
  await killed.kill();

  const { url } = await serve({ data });
  expect(await bytesAt(url + path)).toEqual(OWL);
  expect(bytesIn(data).includes('owlowl')).toBe(true);
  const host = new Player(url);
  await host.join(code, { token });
  expect(await host.act({ kind: 'delete' })).toEqual({ ok: true });
  expect((await fetch(url + path)).status).toBe(404);
  expect(bytesIn(data).includes('owlowl')).toBe(false);
});

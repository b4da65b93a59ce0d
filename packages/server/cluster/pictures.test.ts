import { MAX_PICTURE_BYTES } from '@worldcraft/core/rooms';
import { expect, test } from 'vitest';
import { bytesAt, picture, quizWithPictures } from '../test/support/pictures.ts';
import { startNginx } from './support/nginx.ts';
import { twoNodes } from './support/nodes.ts';
import { Postgres } from './support/postgres.ts';
import { eventually } from './support/processes.ts';

const postgres = Postgres.forFile();

test('a picture goes through nginx to any node, outlives a kill, and goes with its room', async () => {
  const database = await postgres.newDatabase();
  const [a, b] = await twoNodes(database);
  const nginx = await startNginx([a.port, b.port]);
  const { host, code, token, path, put } = await quizWithPictures(b.url, 2);
  const owl = picture('an owl', MAX_PICTURE_BYTES);
  const throughNginx = async (bearer: string) => {
    const headers = { authorization: `Bearer ${bearer}`, origin: nginx.url };
    return (await nginx.ask(`/pictures/${code}/p1`, { method: 'PUT', headers }, owl)).status;
  };
  expect(await throughNginx('wrong')).toBe(404);
  expect(await throughNginx(token)).toBe(204);
  expect(await put('p0', owl, {}, a.url)).toBe(204);
  await a.kill();

  expect((await bytesAt(b.url + path)).equals(owl)).toBe(true);
  expect((await nginx.ask(path)).headers['content-type']).toBe('image/png');
  const { tables, wal } = await postgres.bytes(database);
  expect((tables + wal).includes('an owl')).toBe(false);
  await eventually(() => expect(nginx.logs()).toContain('GET "/pictures/" 200'));
  expect(nginx.logs()).not.toContain(code);

  await host.act({ kind: 'delete' });
  expect((await fetch(b.url + path)).status).toBe(404);
});

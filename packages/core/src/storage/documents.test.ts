import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { Documents } from './documents.ts';
import { MemoryStore } from './memory-store.ts';

async function holding(text: string) {
  const [store, notify] = [new MemoryStore(), vi.fn()];
  const schema = v.object({ id: v.string(), level: v.number() });
  await store.write('players', 'ana', text);
  const documents = new Documents({ store, notify }, { collection: 'players', format: 1, schema });
  return { store, notify, documents };
}

test('reads past a byte-order mark', async () => {
  const { documents } = await holding('\uFEFF{"format":1,"id":"ana","level":3}');
  expect(await documents.read('ana')).toEqual({ id: 'ana', level: 3 });
});

test.each([
  ['empty', ''],
  ['cut short', '{"format":1,"id":"an'],
  ['no object', 'null'],
  ['without a format', '{"id":"ana","level":3}'],
  ['of the wrong shape', '{"format":1,"id":"ana","level":"3"}'],
  ['under another id', '{"format":1,"id":"bea","level":3}'],
])('sets aside a document that is %s, says so once and reads the rest', async (_, text) => {
  const { documents, notify } = await holding(text);
  await documents.write({ id: 'eva', level: 1 });
  expect(await documents.readAll()).toEqual([{ id: 'eva', level: 1 }]);
  expect(await documents.read('ana')).toBeUndefined();
  expect(notify.mock.calls).toEqual([
    [{ code: 'damaged', params: { place: 'players/ana', keptAt: 'damaged/players/ana' } }],
  ]);
});

test('refuses a document from a newer release, and leaves it untouched', async () => {
  const text = '{"format":2,"shape":"unknown"}';
  const { documents, store } = await holding(text);
  await expect(documents.read('ana')).rejects.toMatchObject({ problem: { code: 'newer-format' } });
  expect(await store.read('players', 'ana')).toBe(text);
});

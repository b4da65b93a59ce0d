// What every store must do.
import { seededRandom } from '@worldcraft/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GRACE_MS } from '../../src/store/downtime.ts';
import { EXPIRY_BYTES, type NewPicture } from '../../src/store/picture-store.ts';
import type { Append, Creation, RoomStore, Write } from '../../src/store/store.ts';

/** A place to keep rooms, which starts empty and is cleared away after the test. */
export interface StorePlace {
  open(): Promise<RoomStore>;
  /** All that the store has on disk, as Latin-1. */
  bytes(): string | Promise<string>;
}

const T0 = Date.UTC(2030, 0, 1);

export function creation(code: string, fields: Partial<Creation> = {}): Creation {
  const defaults = { request: `made ${code}`, salt: `salt ${code}`, entry: '"1"', at: T0 };
  return { kind: 'create', code, ...defaults, ...fields };
}

export function append(code: string, seq: number, fields: Partial<Append> = {}): Append {
  const defaults = { request: null, salt: `salt ${code}`, entry: `"${seq}"`, at: T0 };
  return { kind: 'append', code, seq, ...defaults, ...fields };
}

function pictureIn(code: string, name: string, size: number): NewPicture {
  return { code, salt: `salt ${code}`, name, bytes: Buffer.alloc(size, `\0ÿ<${code}>`) };
}

async function entriesOf(store: RoomStore, code: string): Promise<string[] | undefined> {
  return (await store.read(code, 0, 1000))?.entries.map(({ entry }) => entry);
}

async function expireAll(store: RoomStore, before: number, limit: number): Promise<string[]> {
  const codes = await store.removeExpired(before, limit);
  expect(codes.length).toBeLessThanOrEqual(limit);
  return codes.length === 0 ? [] : [...codes, ...(await expireAll(store, before, limit))];
}

export function describeStore(name: string, makePlace: () => StorePlace | Promise<StorePlace>) {
  async function setUp() {
    const place = await makePlace();
    const open = async () => {
      const store = await place.open();
      store.listen({ changed: () => undefined, missedChanges: () => undefined });
      return store;
    };
    const first = await open();
    let latest = first;
    onTestFinished(() => latest.close());
    const reopen = async () => {
      await latest.close();
      return (latest = await open());
    };
    return { store: first, reopen, place };
  }

  describe(`the ${name} store`, () => {
    test('gives back a log in slices, after a restart too', async () => {
      const { store, reopen } = await setUp();
      await store.commit([creation('A')]);
      for (const seq of [2, 3, 4]) await store.commit([append('A', seq, { request: `r${seq}` })]);
      const again = await reopen();
      expect(await again.read('A', 1, 2)).toEqual({
        salt: 'salt A',
        entries: [
          { entry: '"2"', request: 'r2' },
          { entry: '"3"', request: 'r3' },
        ],
      });
      expect(await entriesOf(again, 'A')).toEqual(['"1"', '"2"', '"3"', '"4"']);
      expect(await again.read('A', 4, 10)).toEqual({ salt: 'salt A', entries: [] });
      expect(await again.read('B', 0, 10)).toBeUndefined();
    });

    test('keeps any JSON text exactly', async () => {
      const { store } = await setUp();
      const texts = ["Ñ'; DROP TABLE rooms; --", '\0 \ud83d \\ {"a",b} 😀', 'x'.repeat(300_000)];
      const entries = texts.map((name) => JSON.stringify({ z: name, a: 1 }));
      await store.commit(entries.map((entry, room) => creation(`R${room}`, { entry })));
      await store.commit(entries.map((entry, room) => append(`R${room}`, 2, { entry })));
      for (const [room, entry] of entries.entries())
        expect(await entriesOf(store, `R${room}`)).toEqual([entry, entry]);
    });

    test('appends only at the end of a room that is there, whatever else is in the group', async () => {
      const { store } = await setUp();
      await store.commit(['A', 'B', 'C', 'D'].map((code) => creation(code)));
      await store.commit([append('B', 2)]);
      const late = append('B', 2, { entry: '"late"' });
      const group = [append('A', 2), late, append('C', 3), append('Z', 2), append('D', 2)];
      expect(await store.commit(group)).toEqual([true, false, false, false, true]);
      expect(await entriesOf(store, 'B')).toEqual(['"1"', '"2"']);
      expect(await entriesOf(store, 'C')).toEqual(['"1"']);
      expect(await entriesOf(store, 'Z')).toBeUndefined();
    });

    test('lets one of many racing appends win', async () => {
      const { store } = await setUp();
      await store.commit([creation('A')]);
      const entries = ['"a"', '"b"', '"c"', '"d"'];
      const commits = entries.map((entry) => store.commit([append('A', 2, { entry })]));
      const won = (await Promise.all(commits)).flat();
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await entriesOf(store, 'A')).toEqual(['"1"', entries[won.indexOf(true)]]);
    });

    test('makes one room for a code, and one for a request', async () => {
      const { store } = await setUp();
      expect(await store.commit([creation('A')])).toEqual([true]);
      const clashes = [creation('A', { request: 'other' }), creation('B', { request: 'made A' })];
      expect(await store.commit([...clashes, creation('C')])).toEqual([false, false, true]);
      expect(await store.findCreated('made A')).toBe('A');
      expect(await store.findCreated('other')).toBeUndefined();
      expect(await entriesOf(store, 'B')).toBeUndefined();

      const twins = ['D', 'E'].map((code) => creation(code, { request: 'twice' }));
      const made = await store.commit(twins);
      expect(made.filter(Boolean)).toHaveLength(1);
      expect(await store.findCreated('twice')).toBe(twins[made.indexOf(true)]?.code);
      expect((await store.usage()).rooms).toBe(3);
    });

    test('forgets a removed room, so that its code can be used again', async () => {
      const { store } = await setUp();
      await store.commit([creation('A'), creation('B')]);
      await store.commit([append('A', 2)]);
      await store.remove('A');
      await store.remove('A');
      expect(await store.commit([append('A', 3)])).toEqual([false]);
      expect(await store.findCreated('made A')).toBeUndefined();
      expect(await store.usage()).toEqual({ rooms: 1, bytes: expect.any(Number) });
      expect(await store.commit([creation('A', { entry: '"new"' })])).toEqual([true]);
      expect(await entriesOf(store, 'A')).toEqual(['"new"']);
    });

    test('expires rooms by their last entry, a few at a time', async () => {
      const { store } = await setUp();
      const codes = [...'ABCDEFG'];
      await store.commit(codes.map((code) => creation(code)));
      await store.commit(['A', 'B', 'C'].map((code) => append(code, 2, { at: T0 + 500 })));
      expect(await expireAll(store, T0, 2)).toEqual([]);
      expect((await expireAll(store, T0 + 500, 2)).sort()).toEqual(['D', 'E', 'F', 'G']);
      expect((await expireAll(store, T0 + 501, 2)).sort()).toEqual(['A', 'B', 'C']);
      expect((await store.usage()).rooms).toBe(0);
    });

    test("leaves no deleted room's name in its files, however the rooms were mixed", async () => {
      const { store, place } = await setUp();
      const random = seededRandom('names');
      const named = (code: string) => JSON.stringify(`<${code}>${'.'.repeat(random.below(400))}`);
      let rooms: { code: string; seq: number; day: number }[] = [];
      for (let day = 0; day < 6; day++) {
        const fresh = Array.from({ length: 150 }, () => ({ code: random.token(6), seq: 1, day }));
        const at = T0 + day;
        await store.commit(fresh.map(({ code }) => creation(code, { entry: named(code), at })));
        rooms.push(...fresh);
        const playing = rooms.filter(() => random.below(2) === 0);
        for (let turn = 0; turn < 5; turn++) {
          const writes = playing.map((room): Write => {
            room.day = day;
            return append(room.code, ++room.seq, { at, ...(!turn && { entry: named(room.code) }) });
          });
          await store.commit(writes);
        }
        await expireAll(store, at, 50);
        const cancelled = random.pick(fresh);
        await store.remove(cancelled.code);
        rooms = rooms.filter((room) => room.day === day && room !== cancelled);
        const found = new Set((await place.bytes()).match(/(?<=<)[a-z\d]{6}(?=>)/g));
        const kept = new Set(rooms.map(({ code }) => code));
        expect([...found].filter((code) => !kept.has(code))).toEqual([]);
        expect(found.size).toBeGreaterThan(kept.size / 2);
      }
    });

    test('keeps the first picture of a name, for a room that is there, after a restart too', async () => {
      const { store, reopen } = await setUp();
      await store.commit([creation('A'), creation('B')]);
      const owl = pictureIn('A', 'owl', 100_000);
      expect(await store.pictures.add(owl, 100_000)).toBe('kept');
      expect(await store.pictures.add(pictureIn('A', 'owl', 10), 100_000)).toBe('kept');
      expect(await store.pictures.add(pictureIn('Z', 'owl', 10), 10)).toBe('no-such-room');
      expect(await store.pictures.add({ ...owl, code: 'B' }, 100_000)).toBe('no-such-room');

      const { pictures } = await reopen();
      expect((await pictures.read('A', 'owl'))?.equals(owl.bytes)).toBe(true);
      expect(await pictures.read('B', 'owl')).toBeUndefined();
      const held = [pictures.has('A', 'cat'), pictures.has('A', 'owl'), pictures.has('B', 'owl')];
      expect(await Promise.all(held)).toEqual([false, true, false]);
      expect(await Promise.all([pictures.bytesIn('B'), pictures.bytesIn('A')])).toEqual([
        0, 100_000,
      ]);
    });

    test("holds racing pictures to their room's limit", async () => {
      const { store } = await setUp();
      await store.commit([creation('A')]);
      const added = [...'abcd'].map((name) => store.pictures.add(pictureIn('A', name, 50), 100));
      expect((await Promise.all(added)).sort()).toEqual(['kept', 'kept', 'too-large', 'too-large']);
      expect(await store.pictures.bytesIn('A')).toBe(100);
    });

    test('counts pictures, and deletes them from its files with their rooms, a few at a time', async () => {
      const { store, place } = await setUp();
      const codes = ['erased', 'stale1', 'stale2', 'recent'];
      await store.commit(
        codes.map((code) => creation(code, { at: T0 + Number(code === 'recent') })),
      );
      for (const code of codes)
        await store.pictures.add(pictureIn(code, 'owl', EXPIRY_BYTES), EXPIRY_BYTES);
      const pictureCount = async () => Math.round((await store.usage()).bytes / EXPIRY_BYTES);
      expect(await pictureCount()).toBe(4);

      await store.remove('erased');
      expect(await store.removeExpired(T0 + 1, 20)).toHaveLength(1);
      expect(await expireAll(store, T0 + 1, 20)).toHaveLength(1);
      expect(await pictureCount()).toBe(1);
      const left = new Set((await place.bytes()).match(/<(erased|stale\d|recent)>/g));
      expect(left).toEqual(new Set(['<recent>']));
      await store.commit([creation('erased')]);
      expect(await store.pictures.has('erased', 'owl')).toBe(false);
    });

    test('counts no downtime while its beats keep coming', async () => {
      const { store } = await setUp();
      for (const ms of [0, 1000, 1001, 3000]) expect(await store.beat(T0 + ms, false)).toBe(0);
    });

    test('counts a silence, an interruption and a restart, each with time to reconnect', async () => {
      const { store, reopen } = await setUp();
      await store.beat(T0, false);
      expect(await store.beat(T0 + 60_000, false)).toBe(60_000 + GRACE_MS);
      for (let ms = 61_000; ms <= 70_000; ms += 1000) await store.beat(T0 + ms, false);
      expect(await store.beat(T0 + 70_300, true)).toBe(60_300 + 2 * GRACE_MS);
      for (let ms = 71_000; ms <= 80_000; ms += 1000) await store.beat(T0 + ms, false);
      expect(await (await reopen()).beat(T0 + 80_400, false)).toBe(60_700 + 3 * GRACE_MS);
    });

    test('adds the time to reconnect once to an outage that goes on', async () => {
      const { store } = await setUp();
      await store.beat(T0, false);
      for (const ms of [1000, 2000, 3000])
        expect(await store.beat(T0 + ms, true)).toBe(ms + GRACE_MS);
    });

    test("does not take this node's seats for another's", async () => {
      const { store } = await setUp();
      await store.commit([creation('A')]);
      store.setPresent('A', [0, 1]);
      await store.commit([append('A', 2)]);
      expect(await store.presentElsewhere('A')).toEqual([]);
    });
  });
}

import { describe, expect, test } from 'vitest';
import { openArcade, play, resign } from '../../test/arcade.ts';
import type { ArcadeSession } from '../arcade.ts';
import { makeBackup, readBackup, restoreBackup } from '../backup/index.ts';
import type { TriviaView } from '../games/trivia/index.ts';
import { range } from '../kit/lists.ts';
import { isKept, keepLinked, playLinked } from '../links/index.ts';
import { documentsIn } from '../storage/collections.ts';
import { packBehind } from './pack-behind.ts';
import type { Pack } from './pack.ts';
import { RECENT_UNKEPT } from './unkept.ts';

function quiz(topic: string): Pack {
  const unset = { category: null, difficulty: null, explanation: null };
  const items = range(3).map((number) => ({
    ...unset,
    question: `${topic} ${number}?`,
    answers: ['yes', 'no'],
    correct: 0,
  }));
  return { name: 'Homework', kind: 'questions', items };
}

const oneOf = (pack: Pack) =>
  ({ game: 'trivia', language: 'en', pack, options: { length: 1 } }) as const;

const asked = ({ snapshot }: ArcadeSession) => (snapshot.view as TriviaView).question;

/** The questions of the two games that follow a finished one, with it. */
async function series({ arcade }: ReturnType<typeof openArcade>, first: ArcadeSession) {
  const questions = [asked(first)];
  let last = first;
  while (questions.length < 3) {
    last = await arcade.again(last.record, 'en');
    questions.push(asked(last));
    await play(last, 'yes');
  }
  return questions.toSorted();
}

describe('a pack that is played without being kept', () => {
  const RIVERS = ['Rivers 0?', 'Rivers 1?', 'Rivers 2?'];

  test('is dealt from whole after a restart, whatever the library has under its name', async () => {
    const { arcade, store, start } = openArcade();
    await arcade.packStore.add(quiz('Kings'));
    const first = await start(oneOf(quiz('Rivers')));
    await play(first, 'yes');

    const restarted = openArcade({ store });
    restarted.clock.advance(60_000);
    expect(await series(restarted, first)).toEqual(RIVERS);
    expect(await arcade.packStore.all()).toHaveLength(1);
    expect(await store.keys('unkept')).toHaveLength(1);
  });

  test('travels in a backup', async () => {
    const [here, there] = [openArcade(), openArcade()];
    const first = await here.start(oneOf(quiz('Rivers')));
    await play(first, 'yes');
    const file = await makeBackup(here.arcade);
    const backup = file.ok && (await readBackup(file.value.bytes));
    if (!backup || !backup.ok) throw new Error('The backup was refused');
    await restoreBackup(there.arcade, backup.value);
    expect(await series(there, first)).toEqual(RIVERS);
  });

  test('is still whole in the same sitting when the store has no room for it', async () => {
    const full = openArcade();
    full.store.changesLeft = 0;
    const first = await full.start(oneOf(quiz('Rivers')));
    full.store.changesLeft = Infinity;
    await play(first, 'yes');
    expect(await series(full, first)).toEqual(RIVERS);
  });

  test('stays while a game of it is unfinished or recent, and no longer', async () => {
    const { arcade, store, start } = openArcade();
    const open = await start(oneOf(quiz('Open')));
    const ended: ArcadeSession[] = [];
    for (const number of range(RECENT_UNKEPT + 2)) {
      ended.push(await start(oneOf(quiz(`Topic ${number}`))));
      await resign(ended[number]);
    }
    const found = await Promise.all(
      [open, ...ended].map(async ({ record }) => Boolean(await packBehind(arcade, record))),
    );
    expect(found).toEqual([true, false, false, ...range(RECENT_UNKEPT).map(() => true)]);
    expect(await store.keys('unkept')).toHaveLength(RECENT_UNKEPT + 1);

    await arcade.packStore.add(quiz('Kings'));
    const again = await openArcade({ store }).arcade.again(ended[0].record, 'en');
    expect(asked(again)).toBe(asked(ended[0]));
  });
});

test('a kept pack is not stored twice, and its next game follows a change to it', async () => {
  const { arcade, store, start } = openArcade();
  await arcade.packStore.add(quiz('Kings'));
  const first = await start(oneOf((await arcade.packStore.all())[0]));
  await play(first, 'yes');
  await arcade.packStore.add(quiz('Queens'), { replace: true });
  expect(asked(await arcade.again(first.record, 'en'))).toMatch(/^Queens/);
  expect(await store.keys('unkept')).toEqual([]);
});

test('a link leads back to its unfinished game, for the same player, pack and options', async () => {
  const { arcade, guest } = openArcade();
  const link = { ...oneOf(quiz('Rivers')), options: { lives: 2 } };
  const first = await playLinked(arcade, link);
  await play(first, 'yes');
  const idAfter = async (change: object) =>
    (await playLinked(arcade, { ...link, ...change })).record.id;

  expect(await idAfter({ language: 'es' })).toBe(first.record.id);
  for (const change of [
    { pack: quiz('Kings') },
    { options: { lives: 3 } },
    { player: await guest('Ana') },
  ])
    expect(await idAfter(change)).not.toBe(first.record.id);
  await play(first, 'yes', 'yes');
  expect(await idAfter({})).not.toBe(first.record.id);
});

test("keeping a link's pack replaces nothing, and keeps it once", async () => {
  const { arcade, start } = openArcade();
  await arcade.packStore.add(quiz('Kings'));
  const linked = await packBehind(arcade, (await start(oneOf(quiz('Rivers')))).record);
  if (!linked) throw new Error('The pack was not stored');
  expect(await isKept(arcade, linked)).toBe(false);
  const twice = await Promise.all([keepLinked(arcade, linked), keepLinked(arcade, linked)]);
  expect(twice).toEqual(['Homework (2)', 'Homework (2)']);
  expect(await isKept(arcade, linked)).toBe(true);
  await keepLinked(arcade, { ...linked, name: 'Trivia' });
  const names = (await arcade.packStore.all()).map(({ name }) => name);
  expect(names.toSorted()).toEqual(['Homework', 'Homework (2)', 'Trivia (2)']);
});

describe('a kept pack that is renamed, and whose name another takes', () => {
  async function renamed() {
    const here = openArcade();
    const added = await here.arcade.packStore.add(quiz('Rivers'));
    if (!added.ok) throw new Error('The pack was refused');
    const first = await here.start(oneOf(added.value));
    await play(first, 'yes');
    const packs = documentsIn(here.arcade.storage, 'packs');
    await packs.write({ ...added.value, name: 'Geography' });
    await here.arcade.packStore.add(quiz('Kings'));
    return { here, first, rivers: added.value };
  }

  test('is still the one that its game is played again from', async () => {
    const { here, first } = await renamed();
    expect(await series(here, first)).toEqual(['Rivers 0?', 'Rivers 1?', 'Rivers 2?']);
    expect((await here.arcade.again(first.record, 'en')).info.pack?.name).toBe('Geography');
  });

  test('is followed to a device where its id is in use', async () => {
    const { here, first, rivers } = await renamed();
    const there = openArcade();
    await documentsIn(there.arcade.storage, 'packs').write({ ...quiz('Stars'), id: rivers.id });
    const file = await makeBackup(here.arcade);
    const backup = file.ok && (await readBackup(file.value.bytes));
    if (!backup || !backup.ok) throw new Error('The backup was refused');
    await restoreBackup(there.arcade, backup.value);
    const restored = await there.arcade.gameStore.find(first.record.id);
    expect(await packBehind(there.arcade, restored ?? {})).toMatchObject({ items: rivers.items });
  });
});

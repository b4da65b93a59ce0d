import { expect, test } from 'vitest';
import { FIRST_WINS, openArcade, play, TWO_PEOPLE } from '../../test/arcade.ts';
import { ANONYMOUS } from '../players/player.ts';

const form = { cdia: 'Luisfe@=g+', birthDate: '02/08/1986', alias: 'Luisito', level: 10 };

test('registers a player without storing the birth date', async () => {
  const { arcade, store } = openArcade();
  expect(await arcade.roster.register(form)).toMatchObject({
    value: { age: 36, player: { level: 12, world: 5 } },
  });
  const [id = ''] = await store.keys('players');
  expect(await store.read('players', id)).not.toMatch(/1986|birth/);
});

test('gives a CDIA to only one of two who ask at once, in any letter case', async () => {
  const { roster } = openArcade().arcade;
  const results = await Promise.all([
    roster.register(form),
    roster.register({ ...form, cdia: 'LUISFE@=G+' }),
  ]);
  expect(results).toMatchObject([{ ok: true }, { problems: [{ code: 'cdia-taken' }] }]);
});

test('a guest keeps their id on returning and on registering, and then owns the name', async () => {
  const { arcade, guest } = openArcade();
  const { id } = await guest('Luisito');
  await arcade.roster.choose(await guest(' Luisito '));
  await arcade.roster.register(form);
  expect(await arcade.roster.all()).toMatchObject([{ id, kind: 'registered' }]);
  expect(await arcade.roster.guest('luisito')).toMatchObject({
    problems: [{ code: 'name-taken' }],
  });
});

test('finds a player by CDIA, or by an alias that only one has', async () => {
  const { roster } = openArcade().arcade;
  await roster.register(form);
  expect(await roster.find('luisito')).toMatchObject({ ok: true });
  await roster.register({ ...form, cdia: 'Luisf@e=g+' });
  expect(await roster.find('luisito')).toMatchObject({ problem: { code: 'player-ambiguous' } });
  expect(await roster.find('luisfe@=g+')).toMatchObject({ ok: true });
  expect(await roster.find('nobody')).toMatchObject({ problem: { code: 'player-unknown' } });
});

test('choosing a player keeps the language', async () => {
  const { arcade, guest } = openArcade();
  const ana = await guest('Ana');
  await Promise.all([arcade.settings.update({ language: 'es' }), arcade.roster.choose(ana)]);
  expect(await arcade.settings.read()).toEqual({ language: 'es', player: ana.id });
  expect(await arcade.roster.current()).toEqual(ana);
});

test('removing a player takes all that is theirs, and their name off what they shared', async () => {
  const { arcade, store, start, guest } = openArcade();
  const [ana, bea] = [await guest('Ana'), await guest('Bea')];
  await arcade.roster.choose(ana);
  await start({ game: 'rps', player: ana, difficulty: 'easy' });
  await play(await start({ ...TWO_PEOPLE, player: ana }), ...FIRST_WINS);
  await play(await start({ ...TWO_PEOPLE, player: ana, rival: bea }), ...FIRST_WINS);

  await arcade.roster.remove(ana);
  expect(await arcade.roster.all()).toEqual([bea]);
  expect(await arcade.roster.current()).toBe(ANONYMOUS);
  expect(await arcade.gameStore.history()).toMatchObject([
    { players: [{ id: null, name: null }, { name: 'Bea' }] },
  ]);
  expect(await store.keys('summaries')).toEqual([bea.id]);
  expect([await store.keys('unfinished'), await store.keys('preferences')]).toEqual([[], []]);
});

test('a game in another window does not bring back a player who has been removed', async () => {
  const { arcade, store, start, guest } = openArcade();
  const [ana, bea] = [await guest('Ana'), await guest('Bea')];
  const alone = await start({ ...TWO_PEOPLE, player: ana });
  const shared = await start({ ...TWO_PEOPLE, player: ana, rival: bea });

  await arcade.roster.remove(ana);
  await play(alone, ...FIRST_WINS);
  await play(shared, ...FIRST_WINS);
  await arcade.gameStore.summary(ana.id);
  await (await arcade.again(alone.record, 'en')).settled();
  expect(await arcade.gameStore.history()).toMatchObject([
    { players: [{ id: null, name: null }, { name: 'Bea' }] },
  ]);
  expect([await store.keys('summaries'), await store.keys('unfinished')]).toEqual([[bea.id], []]);
});

test.each([
  ['finished', { game: 'chess' }],
  ['finished', { rulesVersion: 99 }],
  ['summaries', { format: 99 }],
  ['preferences', { format: 99 }],
] as const)('a player is not removed while their %s has %j', async (collection, change) => {
  const { arcade, store, start, guest } = openArcade();
  const ana = await guest('Ana');
  await arcade.settings.chooseDifficulty(ana.id, 'rps', 'easy');
  await play(await start({ ...TWO_PEOPLE, player: ana }), ...FIRST_WINS);
  const [key = ''] = await store.keys(collection);
  const document = JSON.parse((await store.read(collection, key)) ?? '');
  await store.write(collection, key, JSON.stringify({ ...document, ...change }));
  store.changesLeft = 0;
  await expect(arcade.roster.remove(ana)).rejects.toMatchObject({
    problem: { code: 'newer-format' },
  });
});

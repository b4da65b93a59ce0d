import { describe, expect, test } from 'vitest';
import { FIRST_WINS, play, resign, TWO_PEOPLE } from '../../test/arcade.ts';
import { busyDevice, device, NOTHING, unwrap } from '../../test/backups.ts';
import { dailyStatus } from '../challenges/daily.ts';
import { ANONYMOUS } from '../players/player.ts';
import { describeRewards, rewardsOf } from '../progress/rewards.ts';
import { previewRestore, readBackup } from './index.ts';

const DAY = 86_400_000;

const wordOf = ({ record }: { record: { deal: unknown } }) =>
  (record.deal as { word: string }).word;

test('an empty device becomes a copy, with the same summaries', async () => {
  const [there, here] = [await busyDevice(), device('here')];
  expect(await here.restore(await there.file())).toEqual({
    added: { players: 2, finished: 4, unfinished: 3, packs: 1, reports: 0 },
    changed: true,
  });
  expect(await here.file()).toEqual(await there.file());
  for (const { id } of [there.luis, there.ana])
    expect(await here.arcade.gameStore.summary(id)).toEqual(
      await there.arcade.gameStore.summary(id),
    );
});

test('a second restore, or one onto the device that made the backup, writes nothing', async () => {
  const [there, here] = [await busyDevice(), await busyDevice('other')];
  await here.restore(await there.file());
  here.store.changesLeft = there.store.changesLeft = 0;
  expect(await here.restore(await there.file())).toEqual(NOTHING);
  expect(await there.restore(await there.file())).toEqual(NOTHING);
});

test('a preview tells what a restore would, and writes nothing', async () => {
  const [file, here] = [await (await busyDevice()).file(), device('here')];
  const preview = await previewRestore(here.arcade, unwrap(await readBackup(file)));
  expect(await here.documents()).toEqual({});
  expect(await here.restore(file)).toEqual(preview);
});

test('a restore that is cut off anywhere leaves true counts, and is completed by the next', async () => {
  const there = await busyDevice();
  const file = await there.file();
  for (let changes = 0, done = false; !done; changes++) {
    const here = device('here');
    const luis = await here.register();
    await here.win(luis);
    here.store.changesLeft = changes;
    done = await here.restore(file).then(Boolean, () => false);
    here.store.changesLeft = Infinity;
    const { gameStore } = here.arcade;
    expect((await gameStore.summary(luis.id)).recent).toHaveLength(
      (await gameStore.history(luis.id)).length,
    );
    await here.restore(file);
    expect((await gameStore.summary(luis.id)).recent).toHaveLength(4);
    expect([(await gameStore.history()).length, (await gameStore.unfinished()).length]).toEqual([
      5, 3,
    ]);
  }
});

test('data from a newer release is refused before anything is written', async () => {
  const [there, here] = [await busyDevice(), device('here')];
  await here.store.write('summaries', there.luis.id, '{"format":99}');
  const before = await here.documents();
  await expect(here.restore(await there.file())).rejects.toMatchObject({
    problem: { code: 'newer-format' },
  });
  expect(await here.documents()).toEqual(before);
});

describe('a game that was carried to another device', () => {
  async function carried() {
    const [there, here] = [device('there'), device('here')];
    const left = await there.start(TWO_PEOPLE);
    await play(left, '1');
    await here.restore(await there.file());
    return { there, here, left, resumed: await here.arcade.resume(left.record) };
  }

  test('and finished there, is finished at home too, and stays so', async () => {
    const { there, here, resumed } = await carried();
    const old = await there.file();
    await play(resumed, ...FIRST_WINS.slice(1));
    await there.restore(await here.file());
    expect(await there.restore(old)).toEqual(NOTHING);
    expect(await there.arcade.gameStore.history()).toEqual([resumed.record]);
    expect(await there.store.keys('unfinished')).toEqual([]);
  });

  test.each([0, 70])('and won on both, %i games apart, pays once', async (between) => {
    const [there, here] = [device('there'), device('here')];
    const player = await there.register();
    const left = await there.start({ game: 'hangman', player });
    await here.restore(await there.file());
    const resumed = await here.arcade.resume(left.record);
    await play(resumed, 'z');
    await play(left, wordOf(left));
    const { points } = await there.arcade.gameStore.summary(player.id);
    expect(points).toBeGreaterThan(0);
    for (let game = 0; game < between; game++) await there.win(player);
    await here.restore(await there.file());
    here.clock.advance(DAY);
    await play(resumed, wordOf(left));
    await there.restore(await here.file());

    for (const { arcade } of [here, there]) {
      expect(await arcade.gameStore.summary(player.id)).toMatchObject({
        points,
        tallies: { hangman: { wins: 1 } },
      });
    }
    const rewards = await rewardsOf(here.arcade, resumed.record);
    expect(rewards ? describeRewards(rewards, 'en') : []).toEqual(
      between === 0 ? ['No points: you had already finished this game elsewhere.'] : [],
    );
  });

  test('and went two ways, is kept twice on both, and no more', async () => {
    const { there, here, left, resumed } = await carried();
    await play(left, '2');
    await play(resumed, '3');
    await there.restore(await here.file());
    await here.restore(await there.file());
    expect(await there.restore(await here.file())).toEqual(NOTHING);
    for (const { arcade } of [here, there])
      expect(await arcade.gameStore.unfinished()).toHaveLength(2);
  });
});

describe('the daily challenge', () => {
  async function twoDevices() {
    const [there, here] = [device('there'), device('here')];
    return { there, here, away: await there.register(), home: await here.register() };
  }

  test('joins the days of two devices in one streak, and is not offered again', async () => {
    const { there, here, away, home } = await twoDevices();
    await resign(await here.openDaily(home));
    for (const { clock } of [here, there]) clock.advance(DAY);
    await play(await there.openDaily(away), 'e');
    await resign(await there.openDaily(away));
    await here.openDaily(home);

    await here.restore(await there.file());
    expect(await dailyStatus(here.arcade, home)).toMatchObject({ streak: 2 });
    await expect(here.openDaily(home)).rejects.toThrow('has been played');
    expect(await here.store.keys('unfinished')).toEqual([]);
  });

  test('played on both keeps both, and counts the try that ended first', async () => {
    const { there, here, away, home } = await twoDevices();
    const [first, second] = [await here.openDaily(home), await there.openDaily(away)];
    await resign(first);
    there.clock.advance(1000);
    await play(second, wordOf(second));
    expect((await there.arcade.gameStore.summary(away.id)).points).toBeGreaterThan(0);
    await here.restore(await there.file());
    await there.restore(await here.file());

    for (const [{ arcade, store }, player] of [
      [here, home],
      [there, away],
    ] as const) {
      const { gameStore } = arcade;
      expect(await gameStore.summary(player.id)).toMatchObject({
        points: 0,
        tallies: { hangman: { wins: 0, losses: 1 } },
      });
      const history = await gameStore.history();
      expect(history.map(({ outcome }) => outcome?.[0])).toEqual(['loss', 'win']);
      for (const game of history) expect(await gameStore.find(game.id)).toEqual(game);
      await store.remove('summaries', player.id);
      // Once without a summary, and once with the one that the first call has rebuilt.
      for (const status of [await dailyStatus(arcade, player), await dailyStatus(arcade, player)])
        expect(status.puzzles).toContainEqual({ game: 'hangman', record: history[0] });
    }
    expect(await here.restore(await there.file())).toEqual(NOTHING);
  });

  test('begun on both is over once either try has ended', async () => {
    const { there, here, away, home } = await twoDevices();
    await play(await here.openDaily(home), 'e');
    await play(await there.openDaily(away), 'a');
    await here.restore(await there.file());
    const { gameStore } = here.arcade;
    const open = await gameStore.unfinished();
    expect(open).toHaveLength(2);
    for (const fork of open.filter(({ id }) => id.includes('fork')))
      await resign(await here.arcade.resume(fork));

    expect(await gameStore.unfinished()).toEqual([]);
    await expect(here.openDaily(home)).rejects.toThrow('has been played');
    expect(await here.restore(await there.file())).toEqual(NOTHING);
    await there.restore(await here.file());
    expect(await there.arcade.gameStore.unfinished()).toEqual([]);
  });
});

test('a practice goes on from a backup, which holds its deck until it has ended', async () => {
  const [there, here] = [device('there'), device('here')];
  const left = await there.start({ game: 'trivia', options: { practice: true } });
  await play(left, 'right');
  await here.restore(await there.file());
  expect(await here.store.keys('decks')).toEqual([left.record.deck]);
  const resumed = await here.arcade.resume(left.record);
  await play(resumed, ...Array<string>(19).fill('right'));
  await there.restore(await here.file());
  expect(await there.arcade.gameStore.history()).toMatchObject([{ entries: { length: 20 } }]);
  expect(await there.store.keys('decks')).toEqual([]);
});

test('a deck goes with the last player who was practising it, and comes back with them', async () => {
  const here = device('here');
  const [luis, ana] = [await here.register(), await here.guest('Ana')];
  for (const player of [luis, ana])
    await play(await here.start({ game: 'trivia', player, options: { practice: true } }), 'right');
  const [file, decks] = [await here.file(), await here.store.keys('decks')];
  expect(decks).toHaveLength(1);
  await here.arcade.roster.remove(luis);
  expect(await here.store.keys('decks')).toEqual(decks);
  await here.arcade.roster.remove(ana);
  expect(await here.store.keys('decks')).toEqual([]);
  await here.restore(file);
  expect(await here.store.keys('decks')).toEqual(decks);
});

test('a guest whose games went to a player on the other device goes on as that player', async () => {
  const [there, here] = [device('there'), device('here')];
  const begun = await there.openDaily(ANONYMOUS);
  await play(begun, 'z');
  await here.restore(await there.file());
  await play(begun, wordOf(begun));
  const ana = unwrap(await there.arcade.roster.guest('Ana', ANONYMOUS));
  await there.arcade.roster.choose(ana);
  await resign(await here.openDaily(ANONYMOUS));
  expect((await here.restore(await there.file())).added).toMatchObject({ finished: 1 });
  expect(await here.arcade.gameStore.history(ana.id)).toHaveLength(2);
  expect(await here.arcade.roster.current()).toEqual(ana);
});

test('a guest who shares a name with a player keeps it on another device', async () => {
  const [there, here] = [device('there'), device('here')];
  await there.guest('Luisito');
  const form = { alias: 'Luisito', cdia: 'Luisfe@=g+', birthDate: '02/08/1986', level: null };
  unwrap(await there.arcade.roster.register(form, {}, null));
  await here.restore(await there.file());
  expect(await here.arcade.roster.all()).toEqual(await there.arcade.roster.all());
});

test('a different pack of the same name is kept beside it, and its games follow it', async () => {
  const [there, here] = [await busyDevice(), device('here')];
  await here.keepWords('birds', 'robin');
  await here.restore(await there.file());
  await there.restore(await here.file());
  expect(await here.restore(await there.file())).toEqual(NOTHING);
  expect(await here.arcade.packStore.find('Birds')).toMatchObject({ items: [{ word: 'robin' }] });
  expect((await here.arcade.packStore.find('Birds (2)'))?.items).toHaveLength(2);
  expect((await here.arcade.gameStore.history()).flatMap(({ pack }) => pack?.name ?? [])).toEqual([
    'Birds (2)',
  ]);
  expect(await there.arcade.packStore.all()).toHaveLength(2);
});

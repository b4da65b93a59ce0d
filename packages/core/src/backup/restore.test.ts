import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIRST_WINS, play, resign, TWO_PEOPLE } from '../../test/arcade.ts';
import { busyDevice, device, unwrap } from '../../test/backups.ts';
import { dailyStatus } from '../challenges/daily.ts';
import { isSecondTry } from '../match/record.ts';
import { previewRestore, readBackup } from './index.ts';

const DAY = 86_400_000;
const NOTHING = { added: { players: 0, finished: 0, unfinished: 0, packs: 0 }, changed: false };

test('an empty device becomes a copy, with the same summaries', async () => {
  const [there, here] = [await busyDevice(), device('here')];
  expect(await here.restore(await there.file())).toEqual({
    added: { players: 2, finished: 4, unfinished: 3, packs: 1 },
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

describe('players', () => {
  test('with one CDIA or one name are one, whatever the letter case', async () => {
    const [there, here] = [await busyDevice(), device('here')];
    const [luis, ana] = [await here.register('Lucho99', 'LUISFE@=G+'), await here.guest('ANA')];
    await here.win(luis, ana);
    await here.restore(await there.file());
    expect(await here.arcade.roster.all()).toEqual([luis, ana]);
    expect((await here.arcade.gameStore.summary(luis.id)).tallies['tic-tac-toe']?.wins).toBe(2);
    expect((await here.arcade.gameStore.summary(ana.id)).tallies['tic-tac-toe']?.losses).toBe(2);
  });

  test('with one alias, or one id, and two CDIAs are two', async () => {
    const [there, here] = [device('same'), device('same')];
    await there.register();
    await here.register('Luisito', 'Maria@=z+w');
    await here.restore(await there.file());
    expect(await here.arcade.roster.registered()).toMatchObject([
      { cdia: 'Maria@=z+w' },
      { cdia: 'Luisfe@=g+' },
    ]);
    expect(await here.restore(await there.file())).toEqual(NOTHING);
  });

  test('who are guests on one device and registered on the other end up registered', async () => {
    const [there, here] = [device('there'), device('here')];
    await there.win(await there.register());
    await here.win(await here.guest('luisito'));
    const files = [await there.file(), await here.file()] as const;
    await Promise.all([here.restore(files[0]), there.restore(files[1])]);
    for (const { arcade } of [here, there]) {
      const players = await arcade.roster.all();
      expect(players).toMatchObject([{ kind: 'registered' }]);
      expect(await arcade.gameStore.history(players[0]?.id)).toHaveLength(2);
    }
  });

  test('who were removed come back, to the games that they shared too', async () => {
    const here = await busyDevice();
    const [file, summary] = [await here.file(), await here.arcade.gameStore.summary(here.ana.id)];
    await here.arcade.roster.remove(here.ana);
    await here.restore(file);
    expect(await here.file()).toEqual(file);
    expect(await here.arcade.gameStore.summary(here.ana.id)).toEqual(summary);
  });

  test('whose file was lost, and who registered again, get all their games back', async () => {
    const here = await busyDevice();
    const file = await here.file();
    await here.win(here.luis);
    await here.store.setAside('players', here.luis.id);
    const again = await here.register();
    await here.restore(file);
    expect((await here.arcade.gameStore.summary(again.id)).recent).toHaveLength(4);
    expect(await here.arcade.gameStore.history(here.luis.id)).toEqual([]);
    expect(await here.restore(file)).toEqual(NOTHING);
  });

  test('who were one guest, and registered apart under two aliases, keep those games', async () => {
    const [there, here] = [device('there'), device('here')];
    const guest = await there.guest('Pedro');
    await there.win(guest);
    await here.restore(await there.file());
    await there.register('Pedro');
    const pedrito = await here.register('Pedrito');
    await here.restore(await there.file());
    expect((await here.arcade.gameStore.summary(pedrito.id)).recent).toHaveLength(1);
    expect((await here.arcade.gameStore.summary(guest.id)).recent).toEqual([]);
    expect(await here.restore(await there.file())).toEqual(NOTHING);
  });

  test('add up the points of both devices', async () => {
    const devices = [device('there'), device('here')] as const;
    const ids = [];
    for (const each of devices) {
      const player = await each.register();
      await play(await each.start({ game: 'trivia', player }), ...Array(10).fill('right'));
      ids.push(player.id);
    }
    await devices[1].restore(await devices[0].file());
    expect((await devices[1].arcade.gameStore.summary(ids[1] ?? '')).points).toBe(2 * 20);
  });

  test('leave a guest who has played here in their seat', async () => {
    const [there, here] = [await busyDevice(), device('here')];
    await there.arcade.roster.choose(there.ana);
    await play(await here.start(TWO_PEOPLE), ...FIRST_WINS);
    await here.restore(await there.file());
    expect((await here.arcade.roster.current()).id).toBe('guest');
  });

  test('keep the choices made here', async () => {
    const [there, here] = [await busyDevice(), device('here')];
    await there.arcade.settings.update({ language: 'es' });
    await there.arcade.settings.chooseDifficulty(there.ana.id, 'rps', 'easy');
    const ana = await here.guest('Ana');
    await here.arcade.settings.chooseDifficulty(ana.id, 'hangman', 'master');
    await here.restore(await there.file());
    const { settings } = here.arcade;
    expect(await settings.read()).toEqual({ language: null, player: null });
    expect(await settings.difficulty(ana.id, 'hangman')).toBe('master');
    expect(await settings.difficulty(ana.id, 'rps')).toBe('easy');
  });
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

  test('played on both keeps both, as a first try and a second', async () => {
    const { there, here, away, home } = await twoDevices();
    await resign(await here.openDaily(home));
    await resign(await there.openDaily(away));
    await here.restore(await there.file());
    await there.restore(await here.file());
    for (const { arcade } of [here, there])
      expect((await arcade.gameStore.history()).map(isSecondTry).sort()).toEqual([false, true]);
    expect(await here.restore(await there.file())).toEqual(NOTHING);
  });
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

test('two devices that swap backups at any moments end with the same games, none lost', async () => {
  const step = fc.record({
    on: fc.constantFrom(0, 1),
    does: fc.constantFrom('begin', 'move', 'resign', 'daily', 'restore', 'sleep'),
    pick: fc.nat(8),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
      const devices = [device('a'), device('b')] as const;
      const players = [await devices[0].register(), await devices[1].register()] as const;
      const games = async ({ arcade: { gameStore } }: (typeof devices)[0]) =>
        [...(await gameStore.history()), ...(await gameStore.unfinished())]
          .filter(({ entries }) => entries.length > 0)
          .map(({ seed, entries }) => `${seed} ${entries.map((e) => JSON.stringify(e)).join()}`)
          .sort();

      for (const { on, does, pick } of steps) {
        const [here, there, player] = [devices[on], devices[on === 0 ? 1 : 0], players[on]];
        const open = await here.arcade.gameStore.unfinished();
        const record = open[pick % open.length];
        if (does === 'begin') await here.start({ ...TWO_PEOPLE, player });
        else if (does === 'daily') await here.openDaily(player).catch(() => undefined);
        else if (does === 'restore') await here.restore(await there.file());
        else if (does === 'sleep') here.clock.advance(DAY);
        else if (record) {
          const session = await here.arcade.resume(record);
          const move = (record.game === 'hangman' ? 'aeiourstb' : '123456789').charAt(pick);
          if (does === 'resign') await resign(session);
          else await session.submit((await session.settled()).decision, move);
        }
      }

      const before = [...(await games(devices[0])), ...(await games(devices[1]))];
      await devices[0].restore(await devices[1].file());
      await devices[1].restore(await devices[0].file());
      const after = await games(devices[0]);
      expect(await games(devices[1])).toEqual(after);
      expect(new Set(after).size).toBe(after.length);
      for (const game of before) expect(after.some((kept) => kept.startsWith(game))).toBe(true);
      expect(await devices[0].restore(await devices[1].file())).toEqual(NOTHING);
    }),
    { seed: 7, numRuns: 150 },
  );
});

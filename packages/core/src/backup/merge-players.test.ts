import { describe, expect, test } from 'vitest';
import { FIRST_WINS, play, TWO_PEOPLE } from '../../test/arcade.ts';
import { busyDevice, device, NOTHING, unwrap } from '../../test/backups.ts';
import { progressOf } from '../progress/progress.ts';
import { describeMatches } from './index.ts';

describe('players', () => {
  test('with one CDIA and alias, or guests of one name, are one, whatever the letter case', async () => {
    const [there, here] = [await busyDevice(), device('here')];
    const [luis, ana] = [await here.register('LUISITO', 'LUISFE@=G+'), await here.guest('ANA')];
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
    await there.arcade.roster.choose(guest);
    const pedro = await there.register('Pedro');
    const pedrito = await here.register('Pedrito');
    await here.restore(await there.file(), pedro);
    expect(await here.arcade.roster.all()).toMatchObject([{ id: pedrito.id }]);
    expect((await here.arcade.gameStore.summary(pedrito.id)).recent).toHaveLength(1);
    expect((await here.arcade.gameStore.summary(guest.id)).recent).toEqual([]);
    expect(await here.restore(await there.file())).toEqual(NOTHING);
  });

  test('add up the points of both devices', async () => {
    const devices = [device('there'), device('here')] as const;
    const ids = [];
    for (const each of devices) {
      const player = await each.register();
      await each.winTrivia(player);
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

describe.each([
  ['one CDIA', 'Mariela', 'Luisito from the backup is kept apart from Mariela here.'],
  ['one name', 'Luisito (2)', 'Luisito from the backup is kept apart from Luisito (guest) here.'],
])('two who share only %s', (shared, name, sentence) => {
  async function twoPeople() {
    const [there, here] = [device('there'), device('here')];
    const away = await there.register();
    const home = await (shared === 'one CDIA' ? here.register('Mariela') : here.guest('Luisito'));
    await there.win(away);
    for (let game = 0; game < 2; game++) await here.win(home);
    return { there, here, away, home };
  }

  test('are kept apart, through later restores both ways', async () => {
    const { there, here } = await twoPeople();
    const old = await here.file();
    const restoration = await here.restore(await there.file());
    expect(describeMatches(restoration, 'en')[0]).toBe(sentence);
    await there.restore(old);
    expect(await there.restore(await here.file())).toEqual(NOTHING);
    expect(await here.restore(await there.file())).toEqual(NOTHING);
    expect(await here.restore(old)).toEqual(NOTHING);
    for (const { arcade } of [here, there]) {
      const gamesOf = async (alias: string) =>
        arcade.gameStore.history(unwrap(await arcade.roster.find(alias)).id);
      expect([(await gamesOf('Luisito')).length, (await gamesOf(name)).length]).toEqual([1, 2]);
    }
  });

  test('join when told to, and are not asked about again', async () => {
    const { there, here, away } = await twoPeople();
    await here.restore(await there.file(), away);
    expect(await here.restore(await there.file())).toEqual(NOTHING);
    await there.restore(await here.file());
    for (const { arcade } of [here, there]) {
      const players = await arcade.roster.all();
      expect(players).toMatchObject([{ kind: 'registered' }]);
      expect(await arcade.gameStore.history(players[0]?.id)).toHaveLength(3);
    }
  });
});

test.each([
  [null, '2', 2],
  // Registration adds two levels for an adult who has played.
  ['20', null, 22],
])(
  'someone who registered at level %s, and anew at %s, starts from the first',
  async (first, anew, level) => {
    const [old, fresh] = [device('old'), device('fresh')];
    await old.winTrivia(await old.register('Luisito', 'Luisfe@=g+', first));
    fresh.clock.advance(60_000);
    await fresh.register('Luisito', 'Luisfe@=g+', anew);
    const files = [await old.file(), await fresh.file()] as const;
    await fresh.restore(files[0]);
    await old.restore(files[1]);
    await fresh.restore(files[1]);
    for (const { arcade } of [old, fresh]) {
      const player = unwrap(await arcade.roster.find('Luisito'));
      expect((await progressOf(arcade, player)).standing?.level).toBe(level);
    }
  },
);

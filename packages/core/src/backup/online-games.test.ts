import { expect, test } from 'vitest';
import { bytesOf, device, NOTHING } from '../../test/backups.ts';
import { keepCopy, serverRecord } from '../../test/online-games.ts';
import { ANONYMOUS } from '../players/player.ts';
import { readBackup } from './index.ts';

const RECORD = await serverRecord();

/** Each player's results and points, by name. */
async function standings({ arcade }: ReturnType<typeof device>) {
  const lines: Record<string, string> = {};
  for (const { id, alias } of await arcade.roster.all()) {
    const { recent, points } = await arcade.gameStore.summary(id);
    lines[alias] = [...recent.map(({ result }) => result), points].join();
  }
  return lines;
}

test("rivals who swap backups keep their own results, and gain each other's", async () => {
  const [hers, his] = [device('hers'), device('his')];
  await keepCopy(hers.arcade, RECORD, 1, await hers.guest('Ana'));
  await keepCopy(his.arcade, RECORD, 0, await his.guest('Luis'));
  for (const [to, from] of [
    [hers, his],
    [his, hers],
  ] as const) {
    expect((await to.restore(await from.file())).matches).toBeUndefined();
    expect(await standings(to)).toEqual({ Ana: 'win,6', Luis: 'loss,0' });
  }
  expect(await hers.restore(await his.file())).toEqual(NOTHING);
});

test("one player's copies from two time zones are one game", async () => {
  const [here, there] = [device('here'), device('there')];
  await keepCopy(here.arcade, RECORD, 1, await here.guest('Ana'));
  const copy = await keepCopy(there.arcade, RECORD, 1, await there.guest('Ana'));
  await there.store.write('finished', copy.id, JSON.stringify({ ...copy, date: '2026-04-01' }));
  expect(await here.restore(await there.file())).toEqual(NOTHING);
  expect(await there.restore(await here.file())).toEqual(NOTHING);
});

test("the unnamed guest's copy passes to the player who has it too", async () => {
  const [here, there] = [device('here'), device('there')];
  await keepCopy(here.arcade, RECORD, 1, ANONYMOUS);
  await keepCopy(there.arcade, RECORD, 1, await there.guest('Ana'));
  await here.restore(await there.file());
  expect(await standings(here)).toEqual({ Ana: 'win,6' });
  expect(await here.arcade.gameStore.history()).toHaveLength(1);
});

test('two who held one seat in turn are joined only if told to', async () => {
  const there = device('there');
  const ana = await there.guest('Ana');
  await keepCopy(there.arcade, RECORD, 1, ana);
  for (const [join, expected] of [
    [[], { Luisito: 'win,6', Ana: 'win,6' }],
    [[ana], { Luisito: 'win,6' }],
  ] as const) {
    const here = device('here');
    await keepCopy(here.arcade, RECORD, 1, await here.register());
    const { matches = [{ doubtful: true }] } = await here.restore(await there.file(), ...join);
    expect(matches).toMatchObject([{ doubtful: true }]);
    expect(await standings(here)).toEqual(expected);
    expect(await here.restore(await there.file(), ...join)).toEqual(NOTHING);
  }
});

test("removing a sibling takes their name off the other's copy, wherever it is cut off", async () => {
  for (let changes = 0, isDone = false; !isDone; changes++) {
    const here = device('here');
    const [ana, luis] = [await here.guest('Ana'), await here.guest('Luis')];
    await keepCopy(here.arcade, RECORD, 1, ana);
    await keepCopy(here.arcade, RECORD, 0, luis);
    const [file, before] = [await here.file(), await here.arcade.gameStore.history()];
    here.store.changesLeft = changes;
    await here.arcade.tryWrite(here.arcade.roster.remove(luis));
    isDone = here.notices.length === 0;
    here.store.changesLeft = Infinity;
    await here.arcade.roster.remove(luis);
    expect(JSON.stringify(await here.documents())).not.toContain('Luis');
    expect(await standings(here)).toEqual({ Ana: 'win,6' });
    await here.restore(file);
    expect(await here.arcade.gameStore.history()).toEqual(before);
  }
});

test.each([
  ['finished', { players: RECORD.players }],
  ['finished', { players: ['one', 'other'].map((id) => ({ kind: 'person', id, name: id })) }],
  ['unfinished', { entries: [], outcome: null, endedAt: null }],
])("a backup is refused for a %s game online that is nobody's copy", async (section, changes) => {
  const here = device('here');
  const copy = await keepCopy(here.arcade, RECORD, 1, ANONYMOUS);
  const data = { ...JSON.parse(new TextDecoder().decode(await here.file())), finished: [] };
  const edited = { ...data, [section]: [{ ...copy, ...changes }] };
  expect(await readBackup(bytesOf(JSON.stringify(edited)))).toMatchObject({
    problem: { code: 'backup-damaged', params: { section, item: 1 } },
  });
});

import { describe, expect, test } from 'vitest';
import { bytesOf, device, NOTHING, unwrap } from '../../test/backups.ts';
import { seatFor } from '../../test/online-games.ts';
import { offerOnNaming } from '../players/guest-offers.ts';
import { ANONYMOUS } from '../players/player.ts';
import { seatsIn, type StoredSeat } from '../storage/seat.ts';
import { makeBackup, readBackup } from './index.ts';

function seatedDevice(name: string) {
  const made = device(name);
  const seats = seatsIn(made.arcade.storage);
  return { ...made, seat: (seat: StoredSeat) => seats.write(seat), seats: () => seats.readAll() };
}

/** Two devices, each with a guest called Ana and her copy of one seat. */
async function twoCopies(mine: Partial<StoredSeat>, theirs: Partial<StoredSeat>) {
  const [here, there] = [seatedDevice('here'), seatedDevice('there')];
  const ana = await here.guest('Ana');
  await here.seat(seatFor(ana, mine));
  await there.seat(seatFor(await there.guest('Ana'), theirs));
  return { here, there, ana };
}

describe('on one device, a seat', () => {
  test('goes with its player, and a sibling keeps theirs', async () => {
    const here = seatedDevice('here');
    const [ana, luis] = [await here.guest('Ana'), await here.guest('Luis')];
    const his = seatFor(luis, { seat: 0, token: 'his' });
    await here.seat(seatFor(ana));
    await here.seat(his);
    await here.arcade.roster.remove(ana);
    expect(await here.seats()).toEqual([his]);
  });

  test('is a game that the unnamed guest is asked to bring along', async () => {
    const here = seatedDevice('here');
    await here.seat(seatFor(ANONYMOUS, { standing: 'gone' }));
    expect(await offerOnNaming(here.arcade, ANONYMOUS, 'Ana')).toBeUndefined();
    await here.seat(seatFor(ANONYMOUS));
    expect(await offerOnNaming(here.arcade, ANONYMOUS, 'Ana')).toMatchObject({ games: 1 });
  });

  test('follows the guest who takes a name, wherever that is cut off', async () => {
    for (let changes = 0, isDone = false; !isDone; changes++) {
      const here = seatedDevice('here');
      await here.seat(seatFor(ANONYMOUS));
      here.store.changesLeft = changes;
      isDone =
        (await here.arcade.tryWrite(here.arcade.roster.guest('Ana', ANONYMOUS)))?.ok === true;
      here.store.changesLeft = Infinity;
      const [owner = ANONYMOUS] = await here.arcade.roster.all();
      expect(await here.seats()).toEqual([seatFor(ANONYMOUS, { player: owner.id })]);
    }
  });

  test('stays with a guest who registers, and away from someone who starts afresh', async () => {
    const here = seatedDevice('here');
    await here.seat(seatFor(ANONYMOUS));
    await here.seat(seatFor(await here.guest('Luisito'), { seat: 0, token: 'his' }));
    const { id } = await here.register();
    expect((await here.seats()).map(({ player }) => player)).toEqual([id, ANONYMOUS.id]);
  });
});

describe('a restored seat', () => {
  test('is whole, counts as an unfinished game, and comes once', async () => {
    const [here, there] = [seatedDevice('here'), seatedDevice('there')];
    const ana = await there.guest('Ana');
    const checkpoint = { draft: { seat: 1, decision: 3, text: '12' } } as const;
    await there.seat(seatFor(ana, { checkpoint, unsent: { id: 'act', decision: 3, move: '5' } }));
    await there.seat(seatFor(ana, { id: 'z', code: 'KKKKKK', token: 'old', standing: 'over' }));
    const file = await there.file();
    expect((await here.restore(file)).added).toMatchObject({ players: 1, unfinished: 1 });
    expect(await here.seats()).toEqual(await there.seats());
    expect(await here.restore(file)).toEqual(NOTHING);
    expect(await here.file()).toEqual(file);
  });

  const MOVED = { token: 'second-token', takenAt: 1500 };
  test.each<[string, Partial<StoredSeat>, Partial<StoredSeat>]>([
    ['changed later', {}, { standing: 'waiting', changedAt: 3000 }],
    ['is in a later game, whatever the clocks say', {}, { round: 2, changedAt: 1 }],
    ['the seat moved to, though the other changed since', { changedAt: 9000 }, MOVED],
    ['the seat moved to by another address', { server: 'http://localhost:4173' }, MOVED],
    ['the right server gave', { server: 'http://pc:1', standing: 'gone', changedAt: 1 }, {}],
  ])('is the copy that %s, on both devices', async (_, earlier, later) => {
    const { here, there } = await twoCopies(earlier, later);
    const [[mine], [theirs]] = [await here.seats(), await there.seats()];
    const [myFile, theirFile] = [await here.file(), await there.file()];
    await here.restore(theirFile);
    const { id, player, server } = mine ?? expect.unreachable();
    expect(await here.seats()).toEqual([{ ...theirs, id, player, server }]);
    expect(await here.restore(theirFile)).toEqual(NOTHING);
    expect(await there.restore(myFile)).toEqual(NOTHING);
  });

  test('is not lost because another address had no such room', async () => {
    const elsewhere = { server: 'http://localhost:4173', changedAt: 9000 };
    const { here, there } = await twoCopies({}, { ...elsewhere, standing: 'gone' });
    expect(await here.restore(await there.file())).toEqual(NOTHING);
  });

  test("answers its player's request for one, which no backup holds", async () => {
    const asked = { token: null, seat: 0, url: '', standing: 'joining', changedAt: 9000 } as const;
    const { here, there, ana } = await twoCopies(asked, {});
    expect(unwrap(await makeBackup(here.arcade)).leftOut).toEqual([]);
    expect(await there.restore(await here.file())).toEqual(NOTHING);
    await here.restore(await there.file());
    expect(await here.seats()).toEqual([seatFor(ana)]);
  });

  test.each<[string, Partial<StoredSeat>]>([
    ["the rival's", { seat: 0 }],
    ['of another room', { code: 'KKKKKK' }],
    ['of another server', { server: 'https://other.example', url: 'https://other.example/j/B' }],
  ])('stays apart from one with its id that is %s', async (_, other) => {
    const { here, there } = await twoCopies({ id: 'id' }, { id: 'id', token: 'other', ...other });
    await here.restore(await there.file());
    expect((await here.seats()).map(({ token }) => token)).toEqual(['first-token', 'other']);
    expect(await here.restore(await there.file())).toEqual(NOTHING);
  });

  test('goes to a guest who is kept apart from a namesake, or to the player they join', async () => {
    const there = seatedDevice('there');
    const guest = await there.guest('Luisito');
    await there.seat(seatFor(guest));
    for (const join of [[], [guest]]) {
      const here = seatedDevice('here');
      const luis = await here.register();
      await here.restore(await there.file(), ...join);
      expect(await here.seats()).toMatchObject([{ player: (join[0] ? luis : guest).id }]);
    }
  });

  test('passes from the unnamed guest to the name that they took, and no further', async () => {
    const [here, there, third] = ['here', 'there', 'third'].map(seatedDevice);
    await here.seat(seatFor(ANONYMOUS));
    const before = await here.file();
    await there.restore(before);
    await third.restore(before);
    const ana = unwrap(await there.arcade.roster.guest('Ana', ANONYMOUS));
    await third.arcade.roster.guest('Eva', ANONYMOUS);
    for (const file of [await there.file(), before, await third.file()]) {
      await here.restore(file);
      expect(await here.seats()).toEqual([seatFor(ANONYMOUS, { player: ana.id })]);
    }
  });

  test('belongs to whoever it was moved to', async () => {
    const [here, there] = [seatedDevice('here'), seatedDevice('there')];
    await here.seat(seatFor(await here.guest('Ana')));
    const eva = await there.guest('Eva');
    await there.seat(seatFor(eva, MOVED));
    await here.restore(await there.file());
    expect(await here.seats()).toMatchObject([{ ...MOVED, player: eva.id }]);
  });
});

describe('a backup that was edited by hand', () => {
  async function fileWith(changes: object) {
    const data = JSON.parse(new TextDecoder().decode(await device('empty').file()));
    const seats = [{ format: 1, ...seatFor(ANONYMOUS), ...changes }];
    return bytesOf(JSON.stringify({ ...data, format: 1, checksum: undefined, seats }));
  }

  test.each([
    { server: 'file:///etc' },
    { server: 'ws://games.example.org' },
    { server: 'games.example.org' },
    { server: 'https://games.example.org/path' },
    { server: 'https://name@games.example.org' },
    { url: 'javascript:void(0)' },
    { url: 'https://games.example.org/ and more' },
    { code: '../../' },
    { token: null },
    { player: '../outside' },
    { names: ['Luis', 'x'.repeat(25)] },
    { names: ['Luis', 'Ana', 'Eva'] },
  ])('is refused for a seat with %j', async (changes) => {
    expect(await readBackup(await fileWith(changes))).toMatchObject({
      problem: { code: 'backup-damaged', params: { section: 'seats', item: 1 } },
    });
  });

  test.each([{ format: 2 }, { game: 'chess' }])(
    'is too new for a seat with %j',
    async (changes) => {
      const read = await readBackup(await fileWith(changes));
      expect(read).toMatchObject({ problem: { code: 'backup-newer' } });
    },
  );

  test('brings no control character', async () => {
    const here = seatedDevice('here');
    const { url } = seatFor(ANONYMOUS);
    await here.restore(await fileWith({ names: ['Lu\u001bis', 'A\u202ena'], url: `${url}\u0007` }));
    expect(await here.seats()).toEqual([seatFor(ANONYMOUS)]);
  });
});

// What happens to a device's players and data in the middle of a game on a real server.
import { makeBackup, readBackup, restoreBackup } from '@worldcraft/core/backup';
import { openSeats, readInvitation } from '@worldcraft/core/online';
import { ANONYMOUS } from '@worldcraft/core/players';
import { expect, test, vi } from 'vitest';
import { unwrap } from '../tables.ts';
import {
  type Device,
  device,
  enter,
  invite,
  kept,
  lineTo,
  serverWith,
  sessionOf,
  submit,
  until,
} from './world.ts';

vi.setConfig({ testTimeout: 120_000 });

/** Bea, the unnamed guest of her phone, has seat 1 and the first move. */
async function begun() {
  const { url } = await serverWith();
  const phone = device('Bea');
  const host = await invite(device('Ana'), url, 'tic-tac-toe', { first: 'rival' });
  const guest = await enter(phone, url, host);
  await sessionOf(guest);
  async function hostResigns() {
    const session = await sessionOf(host);
    await session.resign(session.snapshot.decision);
  }
  return { phone, guest, hostResigns };
}

async function takeName({ arcade }: Device) {
  const named = await arcade.roster.guest('Beatriz', ANONYMOUS);
  return named.ok ? named.value : expect.unreachable();
}

async function copy(from: Device, to: Device) {
  const { bytes, leftOut } = unwrap(await makeBackup(from.arcade));
  expect(leftOut).toEqual([]);
  return restoreBackup(to.arcade, unwrap(await readBackup(bytes)));
}

test('a game goes on from a device that restores its backup, and counts once on both', async () => {
  const { phone, guest, hostResigns } = await begun();
  const { id } = await takeName(phone);
  const laptop = device('Bea');
  expect((await copy(phone, laptop)).added).toMatchObject({ players: 1, unfinished: 1 });
  const [seat] = await openSeats(laptop.arcade, id);
  const room = kept(laptop.online.resume(seat ?? expect.unreachable(), 'en'));
  expect(await submit(room, '5')).toBeUndefined();
  await hostResigns();
  for (const each of [room, guest]) {
    await until(each, ({ session }) => session?.snapshot.outcome);
    await each.close();
  }
  await copy(laptop, phone);
  await copy(phone, laptop);
  for (const { arcade, store } of [phone, laptop]) {
    expect(await arcade.gameStore.summary(id)).toMatchObject({ points: 6, recent: [{ seat: 1 }] });
    expect(await arcade.gameStore.history()).toHaveLength(1);
    expect([await openSeats(arcade), await store.keys('seats')]).toEqual([[], [seat?.id]]);
  }
});

test('a restored seat goes on by its link, where its own address leads nowhere', async () => {
  const server = await serverWith();
  const line = await lineTo(server);
  const [laptop, phone] = [device('Ana'), device('Ana')];
  const host = await invite(laptop, server.url, 'tic-tac-toe', { first: 'me' });
  await host.close();
  const { id } = (await openSeats(laptop.arcade))[0] ?? expect.unreachable();
  const stored = JSON.parse((await laptop.store.read('seats', id)) ?? '');
  await laptop.store.write('seats', id, JSON.stringify({ ...stored, server: line.url }));
  line.cut();
  await copy(laptop, phone);
  const address = { server: '', code: '', ...readInvitation(host.state.url) };
  const seat = (await phone.online.seatAt(address, 'guest')) ?? expect.unreachable();
  const room = kept(phone.online.resume(await phone.online.readdress(seat, address), 'en'));
  expect([await room.ready, room.state.seat]).toEqual([undefined, 0]);
  expect(await openSeats(phone.arcade)).toMatchObject([{ server: address.server }]);
});

test('a game that is still open brings back nothing of a removed player', async () => {
  const { phone, guest, hostResigns } = await begun();
  await phone.arcade.roster.remove(await takeName(phone));
  await submit(guest, '5');
  await hostResigns();
  await until(guest, ({ session }) => session?.snapshot.outcome);
  await guest.close();
  for (const collection of ['seats', 'finished', 'summaries'] as const)
    expect(await phone.store.keys(collection)).toEqual([]);
});

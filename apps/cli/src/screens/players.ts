import { wrap } from '@worldcraft/ascii-render';
import {
  ANONYMOUS,
  checkGuestName,
  explainPlayerProblem,
  type NamedPlayer,
  type Player,
} from '@worldcraft/core/players';
import type { App } from '../app.ts';
import type { Item } from '../ui/dialog.ts';
import { asOfNow } from './standing.ts';

/** The named players, each with the level and the world that they have reached. */
export async function everyone(app: App): Promise<NamedPlayer[]> {
  return Promise.all((await app.arcade.roster.all()).map((player) => asOfNow(app, player)));
}

function standing({ text }: App, player: NamedPlayer): string {
  return player.kind === 'registered'
    ? text.players.standing(player.world, player.level)
    : text.players.guest;
}

export function describePlayer(app: App, player: Player): string {
  return player.alias === null
    ? app.text.players.anonymous
    : `${player.alias} (${standing(app, player)})`;
}

function playerItems(app: App, players: readonly NamedPlayer[]): Item<NamedPlayer>[] {
  return players.map((player) => ({
    value: player,
    label: player.alias,
    detail: standing(app, player),
  }));
}

export async function confirmRemoval(app: App, player: NamedPlayer): Promise<boolean> {
  const confirmed = await (
    await app.dialog()
  ).choose(() => ({
    title: app.text.players.remove,
    body: ({ width }) => wrap(app.text.players.confirm(player.alias), width, { bold: true }),
    items: [
      { value: false, label: app.text.setUp.no, names: ['no', 'n'] },
      { value: true, label: app.text.setUp.yes, names: ['yes', 'y', 'si', 's'] },
    ],
  }));
  return confirmed === true;
}

/** Asks for a guest's name, and makes that guest the player. */
export async function nameGuest(app: App): Promise<void> {
  const dialog = await app.dialog();
  const name = await dialog.ask(() => ({
    title: app.text.players.newGuest,
    body: ({ width }) => wrap(app.text.players.guestIntro, width),
    label: app.text.players.name,
    check(typed) {
      const checked = checkGuestName(typed);
      return checked.ok
        ? []
        : checked.problems.map((problem) => explainPlayerProblem(problem, app.language));
    },
  }));
  if (name === undefined) return;
  const guest = await app.arcade.roster.guest(name);
  if (guest.ok) return app.choosePlayer(guest.value);
  await dialog.show(() => ({
    title: app.text.players.newGuest,
    body: ({ width }) =>
      guest.problems.flatMap((problem) => wrap(explainPlayerProblem(problem, app.language), width)),
  }));
  return nameGuest(app);
}

async function removeOne(app: App, players: readonly NamedPlayer[]): Promise<void> {
  const player = await (
    await app.dialog()
  ).choose<NamedPlayer | null>(() => ({
    title: app.text.players.remove,
    items: [...playerItems(app, players), { value: null, label: app.text.menus.back, key: '0' }],
  }));
  if (!player || !(await confirmRemoval(app, player))) return;
  const current = await app.player();
  await app.arcade.roster.remove(player);
  if (current.id === player.id) await app.choosePlayer(ANONYMOUS);
}

export async function managePlayers(app: App): Promise<void> {
  const players = await everyone(app);
  const { id } = await app.player();
  const picked = await (
    await app.dialog()
  ).choose<Player | 'guest' | 'remove' | null>(() => ({
    title: app.text.players.who,
    initial: players.find((player) => player.id === id) ?? ANONYMOUS,
    items: [
      ...playerItems(app, players),
      { value: ANONYMOUS, label: app.text.players.noName },
      { value: 'guest', label: app.text.players.newGuest },
      ...(players.length > 0 ? [{ value: 'remove', label: app.text.players.remove } as const] : []),
      { value: null, label: app.text.menus.back, key: '0' },
    ],
  }));
  if (picked === 'guest') await nameGuest(app);
  else if (picked === 'remove') await removeOne(app, players);
  else if (picked) await app.choosePlayer(picked);
}

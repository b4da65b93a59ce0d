import { worldTone } from '@worldcraft/ascii-render';
import { localise, type Localised } from '@worldcraft/core';
import type { NamedPlayer, Player } from '@worldcraft/core/players';
import type { App } from '../app.ts';

/** Gives the screen a world's colour, or with no world, the usual one. */
export function adoptWorld({ display }: App, world: number | null): void {
  display.theme.accent = world === null ? 'accent' : worldTone(world);
}

/** A player for showing only, with a label that tells them apart from the others. */
export type Shown<P extends Player> = P & { readonly label?: Localised };

/** A player with their label, and the level and the world that they have reached. */
export async function asOfNow<P extends Player>(
  { arcade }: App,
  player: P,
  players?: readonly NamedPlayer[],
): Promise<Shown<P>> {
  if (player.alias === null) return player;
  const { playerLabel, standingOf } = await import('@worldcraft/core/players');
  const all = players ?? (await arcade.tryWrite(arcade.roster.all())) ?? [];
  const label = localise((language) => playerLabel(player, all, language));
  if (player.kind !== 'registered') return { ...player, label };
  const summary = await arcade.tryWrite(arcade.gameStore.summary(player.id));
  const { level, world } = standingOf(player, summary?.points ?? 0);
  const reached: P = { ...player, level, world };
  return { ...reached, label };
}

/** The player as of now, after giving the screen their world's colour. */
export async function adoptWorldOf(app: App, player: Player): Promise<Shown<Player>> {
  const now = await asOfNow(app, player);
  adoptWorld(app, now.kind === 'registered' ? now.world : null);
  return now;
}

import { worldTone } from '@worldcraft/ascii-render';
import type { Player } from '@worldcraft/core/players';
import type { App } from '../app.ts';

/** Gives the screen a world's colour, or with no world, the usual one. */
export function adoptWorld({ display }: App, world: number | null): void {
  display.theme.accent = world === null ? 'accent' : worldTone(world);
}

/** A player with the level and the world that they have reached. It is for showing only. */
export async function asOfNow<P extends Player>({ arcade }: App, player: P): Promise<P> {
  if (player.kind !== 'registered') return player;
  const { standingOf } = await import('@worldcraft/core/players');
  const summary = await arcade.tryWrite(arcade.gameStore.summary(player.id));
  const { level, world } = standingOf(player, summary?.points ?? 0);
  return { ...player, level, world };
}

/** The player as of now, after giving the screen their world's colour. */
export async function adoptWorldOf(app: App, player: Player): Promise<Player> {
  const now = await asOfNow(app, player);
  adoptWorld(app, now.kind === 'registered' ? now.world : null);
  return now;
}

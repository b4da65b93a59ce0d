import type { Player } from '@worldcraft/core/players';

const KEY = 'worldcraft.player';

/** The player that this tab had before it was reloaded. A new tab has none. */
export function readTabPlayer(): Pick<Player, 'id' | 'alias'> | undefined {
  try {
    const [id, alias] = JSON.parse(sessionStorage.getItem(KEY) ?? '') as [string, string | null];
    return { id, alias };
  } catch {
    return undefined;
  }
}

export function writeTabPlayer({ id, alias }: Player): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([id, alias]));
  } catch {
    // Where storage is blocked, a reload starts with the player last chosen.
  }
}

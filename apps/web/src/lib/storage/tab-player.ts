import type { Player } from '@worldcraft/core/players';
import { readJson, writeItem } from './web-storage.ts';

const KEY = 'worldcraft.player';

/** The player that this tab had before it was reloaded. A new tab has none. */
export function readTabPlayer(): Pick<Player, 'id' | 'alias'> | undefined {
  const saved = readJson('session', KEY);
  if (!Array.isArray(saved)) return undefined;
  const [id, alias] = saved as [string, string | null];
  return { id, alias };
}

export function writeTabPlayer({ id, alias }: Player): void {
  writeItem('session', KEY, JSON.stringify([id, alias]));
}

import type { ArcadeSession, GameId } from '@worldcraft/core';
import {
  isDailyGame,
  LONGEST_DEAL_CODE,
  playDaily,
  readDealCode,
} from '@worldcraft/core/challenges';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { app } from '$lib/app.svelte.ts';
import { checkRoster } from '$lib/players/known.ts';
import { newGame } from '$lib/table/opening.ts';

/** Today's puzzle. If there is none left to play, it goes to the day's page instead. */
export async function openDaily(game: GameId): Promise<ArcadeSession | undefined> {
  await checkRoster();
  const session = isDailyGame(game)
    ? await app.attempt(() =>
        playDaily(app.arcade, { game, player: app.player, language: app.language }),
      )
    : undefined;
  if (!session) await goto(resolve('/daily/'), { replaceState: true });
  return session;
}

/** Why `openDeal` turned a code down. */
export function dealTrouble(code: string): 'longDeal' | 'badDeal' {
  return code.length > LONGEST_DEAL_CODE ? 'longDeal' : 'badDeal';
}

/** A friend's deal, or `null` if the code is wrong. Another game's code goes to that game's page. */
export async function openDeal(
  game: GameId,
  code: string,
): Promise<ArcadeSession | undefined | null> {
  const shared = await readDealCode(code);
  if (!shared) return null;
  if (shared.game === game) return newGame(game, shared);
  await goto(resolve(`/play/${shared.game}/?deal=${encodeURIComponent(code)}`), {
    replaceState: true,
  });
  return undefined;
}

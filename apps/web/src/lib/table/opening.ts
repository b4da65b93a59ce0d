import type { ArcadeSession, GameId, StoredGame } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import { isBegun, savedGames } from '$lib/games/saved.ts';
import { checkRoster } from '$lib/players/known.ts';
import type { Setup } from './setups.ts';

export async function newGame(game: GameId, setup: Setup = {}): Promise<ArcadeSession> {
  await checkRoster();
  const request = { ...setup, game, language: app.language, player: app.player };
  const session = await app.attempt(() => app.arcade.play(request));
  if (session) return session;
  app.fallBackToMemory();
  return app.arcade.play(request);
}

/** The unfinished game that an address names, whoever's it is. */
export async function namedGame(
  game: GameId,
  id: string | null,
): Promise<ArcadeSession | undefined> {
  if (id === null) return undefined;
  const record = await app.attempt(() => app.arcade.gameStore.find(id));
  if (record?.game !== game || record.outcome) return undefined;
  return app.attempt(() => app.arcade.resume(record));
}

/**
 * The query that leads back to a game. A game in which nobody has moved is dropped on leaving it, so
 * the query also says what dealt it, or Back would bring an ordinary game in its place.
 */
export function queryOf(record: StoredGame, code: string | null): string {
  const named = `game=${record.id}`;
  if (record.origin === 'daily') return `${named}&daily`;
  const invited = record.origin === 'link' && code !== null && !isBegun(record);
  return invited ? `${named}&deal=${encodeURIComponent(code)}` : named;
}

/** The player's latest game of this kind, else a new one. */
export async function gameInProgress(game: GameId): Promise<ArcadeSession> {
  const own = (await savedGames()).filter(
    (record) => record.origin !== 'daily' && (isBegun(record) || record.language === app.language),
  );
  const record = [...own.filter(isBegun), ...own].find((each) => each.game === game);
  return (record && (await app.attempt(() => app.arcade.resume(record)))) ?? newGame(game);
}

/** Puts a game down for another. One in which nobody has moved is not kept. */
export async function putAway(session: ArcadeSession): Promise<void> {
  await session.close();
  // Another tab may have the same game open and have moved in it, so the stored copy decides.
  const stored = (await savedGames()).find(({ id }) => id === session.record.id);
  if (stored && !isBegun(stored)) await app.attempt(() => app.arcade.gameStore.discard(stored.id));
}

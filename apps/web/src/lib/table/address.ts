import type { GameId } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import type { Opened, Trouble } from './opened.ts';
import { newGame, playAgain, playerIdsOf, resumeGame, resumeOrStart } from './opening.ts';

/** Opens whatever a game page's query asks for. Failing that, it opens an ordinary game. */
export async function openAddress(game: GameId, search: string): Promise<Opened> {
  const query = new URLSearchParams(search);
  let trouble: Trouble | undefined;
  const id = query.get('game') ?? query.get('again');
  if (id !== null) {
    await app.readRoster();
    const record = await app.attempt(() => app.arcade.gameStore.find(id));
    if (record?.game === game) {
      if (!playerIdsOf(record).includes(app.player.id)) return { foreign: record };
      const isAgain = record.outcome && !query.has('game');
      const session = await (isAgain ? playAgain(record) : resumeGame(record));
      if (session) return { session };
    }
    // Where nothing can be stored, a notice says so already.
    if (app.keepsData) trouble = 'missing';
  }
  if (query.has('daily') || query.has('deal'))
    return (await import('$lib/challenges/invitation.ts')).openInvitation(game, query);
  const setup =
    query.size > 0 ? await (await import('./setups.ts')).linkedSetup(game, query) : undefined;
  if (setup === null) trouble = 'badLink';
  return { trouble, session: await (setup ? newGame(game, setup) : resumeOrStart(game)) };
}

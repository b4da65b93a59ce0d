import { DEVICE } from '../storage/collections.ts';
import type { Storage } from '../storage/documents.ts';
import { puzzleIdOf } from '../storage/tries.ts';
import { collectionIn, type Contents, type Section, SECTIONS } from './format.ts';

/** Drops a game that a crash left in both collections, and any try at a daily puzzle that is over. */
export function withoutEnded(contents: Contents): Contents {
  const ended = new Set(
    contents.finished.flatMap((game) => [game.id, puzzleIdOf(game) ?? game.id]),
  );
  const unfinished = contents.unfinished.filter(
    (game) => !ended.has(game.id) && !ended.has(puzzleIdOf(game) ?? game.id),
  );
  return { ...contents, unfinished };
}

/** The decks that any of these games takes its deal from. */
export function decksOf(
  games: Contents['unfinished'],
  decks: Contents['decks'],
): Contents['decks'] {
  const named = new Set(games.map(({ deck }) => deck));
  return decks.filter(({ id }) => named.has(id));
}

/** All that a store holds of what a backup would. */
export async function heldIn(storage: Storage): Promise<Contents> {
  const sections: Partial<Record<Section, unknown>> = {};
  for (const section of SECTIONS)
    sections[section] = await collectionIn(storage, section).readAll();
  const held = sections as Contents;
  return withoutEnded({ ...held, settings: held.settings.filter(({ id }) => id === DEVICE) });
}

import { type GameId, listingOf } from '../catalogue.ts';
import type { Dictation } from '../kit/question.ts';
import { filterPack, isPlayable, type Pack } from './pack.ts';

/** What a game would deal from: these categories of a pack, if it finds anything there to ask. */
export function playablePart(
  game: GameId,
  pack: Pack,
  categories: readonly string[] = [],
  dictation?: Dictation,
): Pack | undefined {
  const kind = dictation ? pack.kind === 'words' && 'questions' : pack.kind;
  const part = filterPack(pack, categories);
  return kind === listingOf(game).takes && isPlayable(part, dictation) ? part : undefined;
}

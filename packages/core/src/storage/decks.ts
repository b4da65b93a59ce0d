import type { Deck } from '../kit/content.ts';
import { seededRandom } from '../kit/random.ts';
import { documentsIn, type StoredDeck } from './collections.ts';
import type { Storage } from './documents.ts';

export function deckWithId({ language, questions, words }: Deck): StoredDeck {
  const deck = { language, questions, words };
  return { id: seededRandom(JSON.stringify(deck)).token(20), ...deck };
}

/** Stores a deck, unless it is there already. Needs the lock. */
export async function keepDeck(storage: Storage, deck: StoredDeck): Promise<void> {
  if (!(await storage.store.keys('decks')).includes(deck.id))
    await documentsIn(storage, 'decks').write(deck);
}

/** Removes the decks that no unfinished game names. Needs the lock. */
export async function removeUnusedDecks(storage: Storage): Promise<void> {
  const ids = await storage.store.keys('decks');
  if (ids.length === 0) return;
  const used = new Set(
    (await documentsIn(storage, 'unfinished').readAll()).map(({ deck }) => deck),
  );
  for (const id of ids) if (!used.has(id)) await storage.store.remove('decks', id);
}

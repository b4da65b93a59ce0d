import type { Content, Deck } from '../kit/content.ts';
import type { Language } from '../kit/messages.ts';
import type { GameModule } from '../kit/module.ts';
import type { AnyQuestion } from '../kit/question.ts';
import { seededRandom } from '../kit/random.ts';
import { computerIn } from '../match/record.ts';
import type { StoredGame } from '../storage/games.ts';

/** All that is settled of a game before it is dealt. */
export type GameTerms = Pick<
  StoredGame,
  'game' | 'language' | 'options' | 'players' | 'origin' | 'seed' | 'pack' | 'series' | 'clock'
>;

export interface DealSource {
  readonly language: Language;
  readonly content: Content<AnyQuestion>;
  readonly memory?: unknown;
}

/** The same terms and source always give the same deal. */
export async function dealFrom(
  { dealer }: GameModule,
  { options, seed, players }: GameTerms,
  source: DealSource,
): Promise<unknown> {
  const random = seededRandom(`${seed}/deal`);
  return await dealer.deal(options, { ...source, random, computer: computerIn(players) });
}

export function sourceOf({ language, questions, words }: Deck): DealSource {
  const content = {
    questions: () => Promise.resolve(questions),
    words: () => Promise.resolve(words),
  };
  return { language, content };
}

/** Deals a practice, and gives the deck of all that its dealer asked for. */
export async function dealPractice(
  module: GameModule,
  terms: GameTerms,
  { language, content }: DealSource,
): Promise<{ deal: unknown; deck: Deck }> {
  let deck: Deck = { language, questions: [], words: [] };
  const noting: Content<AnyQuestion> = {
    async questions(...asked) {
      deck = { ...deck, questions: await content.questions(...asked) };
      return deck.questions;
    },
    async words(...asked) {
      deck = { ...deck, words: await content.words(...asked) };
      return deck.words;
    },
  };
  const deal = await dealFrom(module, terms, { language, content: noting });
  return { deal, deck };
}

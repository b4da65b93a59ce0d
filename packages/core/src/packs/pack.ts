import type { Content, PackItems, PackQuestion, Question } from '../kit/content.ts';
import type { Language } from '../kit/messages.ts';
import { seededRandom } from '../kit/random.ts';
import { nameKey } from '../kit/text.ts';

/** Questions or words under a name, to play with in the place of the built-in ones. */
export type Pack = PackItems & { readonly name: string };

/** A pack in the library of this device. */
export type StoredPack = Pack & { readonly id: string };

/** The names of the built-in packs. */
export const BUILT_IN_PACKS = { questions: 'trivia', words: 'words' } as const;

const MIDDLING = 2;

/** The categories that a pack's items have, in the order in which they first come. */
export function categoriesOf({ items }: PackItems): string[] {
  return [...new Set(items.flatMap(({ category }) => category ?? []))];
}

/** The part of a pack in these categories, named in any case. None stands for all of it. */
export function filterPack(pack: Pack, categories: readonly string[]): Pack {
  if (categories.length === 0) return pack;
  const asked = new Set(categories.map(nameKey));
  const wanted = new Set(categoriesOf(pack).filter((known) => asked.has(nameKey(known))));
  const isWanted = ({ category }: { category: string | null }): boolean =>
    category !== null && wanted.has(category);
  return pack.kind === 'words'
    ? { ...pack, items: pack.items.filter(isWanted) }
    : { ...pack, items: pack.items.filter(isWanted) };
}

/** The language of a list of words, where they show it. It decides the alphabet and the dictionary. */
export async function languageShownBy(
  pack: PackItems,
  content: Content,
): Promise<Language | undefined> {
  if (pack.kind !== 'words') return undefined;
  const { languageOfWords } = await import('./word-language.ts');
  return languageOfWords(pack.items, content);
}

/** The id comes from the text, so that a question is remembered as seen in whatever file it comes. */
function asQuestion({ category, difficulty, explanation, ...asked }: PackQuestion): Question {
  const id = `own-${seededRandom([asked.question, ...asked.answers].join('\n')).token(10)}`;
  return {
    id,
    ...asked,
    category: category ?? '',
    difficulty: difficulty ?? MIDDLING,
    explanation: explanation ?? '',
  };
}

/** A pack in the place of the built-in content. */
export function contentOf(pack: PackItems): Content {
  return {
    questions: () => Promise.resolve(pack.kind === 'questions' ? pack.items.map(asQuestion) : []),
    words: () =>
      Promise.resolve(
        pack.kind === 'words'
          ? pack.items.map(({ word, category }) => ({ word, category: category ?? '' }))
          : [],
      ),
  };
}

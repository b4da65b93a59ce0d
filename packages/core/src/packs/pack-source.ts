import type { Content, PackItems, PackWord, Word } from '../kit/content.ts';
import type { Language } from '../kit/messages.ts';
import type { AnyQuestion, Dictation } from '../kit/question.ts';
import { dictationOf, questionFromPack } from '../questions/from-pack.ts';
import { readableMaths } from '../questions/maths.ts';

/** Hangman shows a clue as plain text. */
function wordFromPack(item: PackWord): Word {
  const { category, clue } = item;
  return { ...item, category: category ?? '', ...(clue && { clue: readableMaths(clue) }) };
}

export function contentOf({ kind, items }: PackItems): Content<AnyQuestion> {
  return {
    questions: () => Promise.resolve(kind === 'questions' ? items.map(questionFromPack) : []),
    words: () => Promise.resolve(kind === 'words' ? items.map(wordFromPack) : []),
  };
}

/**
 * A pack in the place of the built-in content. A list of words may show its own language, which
 * decides the alphabet, the dictionary and the voice.
 */
export async function sourceFromPack(
  pack: PackItems,
  builtIn: Content,
  asked: Language,
  dictation?: Dictation,
): Promise<{ language: Language; content: Content<AnyQuestion> }> {
  if (pack.kind === 'questions') return { language: asked, content: contentOf(pack) };
  const { languageOfWords } = await import('./word-language.ts');
  const language = (await languageOfWords(pack.items, builtIn)) ?? asked;
  const played: PackItems = dictation
    ? { kind: 'questions', items: dictationOf(pack.items, dictation, language) }
    : pack;
  return { language, content: contentOf(played) };
}

// What goes on a worksheet. The sheet and its key are drawn from the same list, so they always agree.
import { type PackItems, type PackWord, type Random, seededRandom } from '@worldcraft/core';
import { type AnyQuestion, questionFromPack, shuffleAnswers } from '@worldcraft/core/questions';

/** How words are asked. With `clues`, a word that has none is scrambled. */
export const WORD_STYLES = ['clues', 'scrambled', 'dictation'] as const;

export type WordStyle = (typeof WORD_STYLES)[number];

export interface WordExercise {
  readonly word: string;
  readonly clue?: string;
  /** Its letters out of order, with a list for each word of a phrase. */
  readonly letters?: readonly (readonly string[])[];
}

export type Exercise = AnyQuestion | WordExercise;

/** Never in the right order, unless there is no other. */
function scrambled(word: string, random: Random): string[] {
  const letters = Array.from(word);
  const shuffled = random.shuffle(letters);
  return new Set(letters).size > 1 && shuffled.join('') === word
    ? scrambled(word, random)
    : shuffled;
}

function wordExercise({ word, clue }: PackWord, style: WordStyle, random: Random): WordExercise {
  if (style === 'dictation') return { word };
  if (style === 'clues' && clue) return { word, clue };
  // A capital would give the first letter away.
  const parts = word.toLowerCase().split(' ');
  return { word, letters: parts.map((part) => scrambled(part, random)) };
}

/** Each item has a seed of its own, so that editing one leaves the key to the others as it was. */
export function exercisesOf(pack: PackItems, seed: string, style: WordStyle): Exercise[] {
  if (pack.kind === 'words')
    return pack.items.map((item) =>
      wordExercise(item, style, seededRandom(`${seed}/${item.word}`)),
    );
  return pack.items
    .map(questionFromPack)
    .map((question) => shuffleAnswers(question, seededRandom(`${seed}/${question.id}`)));
}

import { at } from '../../kit/lists.ts';
import { findByName } from '../../kit/text.ts';

const LETTERS = 'ABCDEF';

/** The letter of an answer: A for index 0. */
export function answerLetter(index: number): string {
  return at(LETTERS, index);
}

/** An option by its letter or, failing that, by its whole text. */
export function readAnswer(text: string, answers: readonly string[]): number | undefined {
  const indices = [...answers.keys()];
  return (
    findByName(indices, text, (index) => [answerLetter(index)]) ??
    // Two options may differ only in an accent or a capital, so the exact text comes first.
    indices.find((index) => answers[index] === text.trim().normalize()) ??
    findByName(indices, text, (index) => [at(answers, index)])
  );
}

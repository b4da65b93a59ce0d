import { fold } from '@worldcraft/core';

/** Each stands for a cell whose text is lost. No clean text can be one: they are controls. */
export const LOST_CELLS = {
  'date-cell': '\u0000',
  'error-cell': '\u0001',
  'unclosed-quote': '\u0002',
} as const;

const LOSSES = Object.keys(LOST_CELLS) as (keyof typeof LOST_CELLS)[];

const CONTROLS = /[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** No script stacks so many accents on a letter, and sorting a huge stack would take minutes. */
const PILED_MARKS = /(\p{M}{30})\p{M}+/gu;

/** Most cells have none of this, and need no more than trimming. */
const NEEDS_CLEANING = /[^ -~\u00a1-\u00ac\u00ae-\u00ff]| {2}/;

/** How one of these cells lost its text, if any did. */
export function lostCell(cells: readonly (string | null)[]): keyof typeof LOST_CELLS | undefined {
  return LOSSES.find((loss) => cells.includes(LOST_CELLS[loss]));
}

/** Trimmed, on one line, with accents joined to their letters and no control characters. */
export function clean(text: string): string {
  if (!NEEDS_CLEANING.test(text)) return text.trim();
  return text
    .replace(/[\t\n\v\f\r\u0085\u00a0\u202f\u2028\u2029]/g, ' ')
    .replace(CONTROLS, '')
    .replace(PILED_MARKS, '$1')
    .replace(/ {2,}/g, ' ')
    .trim()
    .normalize();
}

const DIFFICULTIES = [
  /^(1|easy|facil|baj[ao]|low)$/,
  /^(2|medium|medi[ao]|normal|intermedi[ao])$/,
  /^(3|hard|difficult|dificil|alt[ao]|high)$/,
];

export function readDifficulty(text: string): number | null {
  const folded = text && fold(text);
  return DIFFICULTIES.findIndex((pattern) => pattern.test(folded)) + 1 || null;
}

/** The options of a true-or-false question, in what seems to be its language. */
export function trueAndFalse(question: string): [string, string] {
  const count = (pattern: RegExp): number => question.match(pattern)?.length ?? 0;
  const spanish = count(/[¿¡ñáíóú]|\b(?:el|la|los|las|es|del|de|que|una?|en|por|son|tiene)\b/gi);
  return spanish > count(/\b(?:the|is|are|of|in|was|has|and)\b/gi)
    ? ['Verdadero', 'Falso']
    : ['True', 'False'];
}

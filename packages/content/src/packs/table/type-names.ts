import { fold } from '@worldcraft/core';
import type { QuestionType } from '@worldcraft/core/questions';

/** An `open` question is a typed one if it has an answer, and else an essay. */
export type NamedType = QuestionType | 'truth' | 'open' | 'unsupported';

const LONGEST_NAME = 60;

/** What a `type` column calls each kind, folded, in the order in which they are tried. */
const TYPE_NAMES: readonly (readonly [NamedType, RegExp])[] = [
  [
    'unsupported',
    /\b(?:essay|draw|match(?:ing)?|ensayo|desarrollo|dibujo|empareja\w*|relacionar)\b|^(?:ess|mat)$/,
  ],
  ['truth', /^(?:true|verdadero|cierto|boolean|[tv] ?f$)/],
  [
    'several',
    /\b(?:several|checkbox(?:es)?|varias|casillas|multi(?:ple)? ?(?:select|answers?|response)|respuesta multiple)\b|^m[ar]$/,
  ],
  [
    'typed',
    /\b(?:typed|typing|fill|blanks?|short ?(?:answer)?|escrita|corta|completar?|rellenar|fib)\b/,
  ],
  ['open', /\b(?:open|abierta)\b/],
  ['number', /^(?:num|number|numeric(?:al|a|o)?|numero)$/],
  ['order', /^(?:order(?:ing)?|reorder|sequence|orden(?:ar|acion)?|secuencia)$/],
  ['poll', /^(?:poll|survey|encuesta)$/],
  ['choice', /\b(?:(?:multi(?:ple)?)?choice|multiple|single|unica)\b|^(?:mcq?|quiz|test)$/],
];

/** The kind of question that a cell names. A column called "type" may hold topics, which name none. */
export function typeNamed(cell: string): NamedType | undefined {
  if (cell === '' || cell.length > LONGEST_NAME) return undefined;
  const name = fold(cell.replace(/\P{L}+/gu, ' '));
  return TYPE_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
}

// What one heading says, in Spanish or English. The patterns match it as `wordsOf` gives it.
import { fold } from '@worldcraft/core';
import { placeOf } from '../labels.ts';
import type { ColumnRole, KeyStyle } from '../types.ts';
import type { Cells, KnownRoles } from './types.ts';

/** A plain `answer` may be the key or an option. `other` only sounds like a role. */
export type NamedRole = ColumnRole | 'answer' | 'other';

const LONGEST_HEADING = 200;

const ANSWER =
  '(?:answers?|options?|choices?|alternatives?|respuestas?|opcion(?:es)?|alternativas?|incisos?|resp|res|rpta|rta|ans|alt|opt|opc?|r)';
const TEXT_OF = '(?:(?:texto?|txt) (?:de |of )?(?:la |the )?)?';
const ORDINALS = ['first|primera', 'second|segunda', 'third|tercera', 'fourth|cuarta'];
const LABELLED = new RegExp(
  `^${TEXT_OF}(?:possible |posible )?${ANSWER}(?: (?:n|no|option|choice))?(?: ?([a-h]|\\d\\d?)| ([i-t]))(?: |$)|^([a-h1-8])$`,
);
const COUNTED = ORDINALS.map((ordinal) => new RegExp(`^(?:${ordinal}) ${ANSWER}$`));

function startingWith(...patterns: readonly string[]): RegExp {
  return new RegExp(`^(?:${patterns.join('|')})`);
}

/** In the order in which they are tried: "answer explanation" is no answer. */
const PATTERNS: readonly (readonly [NamedRole, RegExp])[] = [
  [
    'picture',
    /^(?:\w+ ){0,2}(?:images?|imagen(?:es)?|img|pictures?|fotos?|photos?|audio|video)\b|^media$/,
  ],
  [
    '-',
    startingWith(
      '(?:n|no|nr|nro|num|numero|number|id|index|[qs] no)$',
      '(?:question|pregunta) ?(?:number|num|numero|no|n|id|name)\\b',
      '(?:id|no|n|num|numero|codigo) (?:de )?(?:la )?(?:pregunta|question)',
    ),
  ],
  [
    'other',
    startingWith(
      `(?:incorrect[ao]?|wrong|${ANSWER} ?[a-h1-8]) (?:answer )?(?:feedback|explanation)`,
      '(?:partially|in)correctfeedback',
      '(?:feedback|explanation|explicacion|retroalimentacion) (?:[a-h1-8]$|.*(?:incorrect|wrong))',
    ),
  ],
  ['other', /^(?:(?:in)?correct|right|wrong)\w* (?:marks?|score|count|rate|percent\w*|times)\b/],
  ['type', /^(?:question ?type|type|tipo|kind)\b/],
  [
    'seconds',
    /^(?:time|tiempo|seconds|segundos|timer|timelimit|duracion|duration|limite de tiempo)\b/,
  ],
  ['points', /^(?:question )?(?:points?|puntos|puntuacion|puntaje)\b/],
  ['exact', /^exact[ao]?$/],
  ['tolerance', /^(?:tolerance|tolerancia|margen)\b/],
  ['keep-order', /^(?:keep order|mantener (?:el )?orden)/],
  [
    'explanation',
    /^(?:\w+ ){0,2}(?:explanation|explicacion|(?:correct|general)?feedback|retroalimentacion|justificacion|justification|rationale)/,
  ],
  [
    'wrong',
    startingWith(
      'distractor',
      `(?:${ANSWER} ?)?(?:wrong|incorrect|falsa|falso ?\\d|false ?\\d|erronea|mala\\b)`,
    ),
  ],
  [
    'key',
    startingWith(
      '(?:is |es )?correct|right|solucion|solution|clave|key\\b|(?:is|es) (?:true|verdader[ao])$',
      'answer (?:key|index|letter|number)$|(?:t|v|true|verdadero) (?:or |o )?(?:f|false|falso)$',
      `(?:${ANSWER}|letra|numero|texto|letter|indice)(?: de)?(?: la)?(?: respuesta| opcion)? ?(?:correct|valida|buena|verdadera|right)`,
    ),
  ],
  ['category', /^(?:question )?(?:categor|temas?\b|tematica|topic|subject|materia\b|asignatura)/],
  ['difficulty', /^(?:question )?(?:diff?icult(?:ad|y)|nivel|level)\b/],
  [
    'question',
    startingWith(
      `${TEXT_OF}(?:questions?|questiontext|preguntas?|enunciados?|prompt|stem|cuestion|statement|afirmacion)\\b(?! \\d+$)`,
      'q$',
    ),
  ],
  ['word', /^(?:words?|palabras?|terms?|terminos?|conceptos?)$/],
  [
    'clue',
    /^(?:pistas?|clues?|hints?|definitions?|definicion(?:es)?|meaning|significado|translation|traduccion|description|descripcion)\b/,
  ],
  [
    'options',
    /^(?:options|choices|alternatives|opciones|alternativas|possible answers|answer (?:options|choices)|posibles respuestas|respuestas posibles|opciones de respuesta)(?: \w+ (?:by|por) .*)?$/,
  ],
  ['answer', new RegExp(`^${TEXT_OF}${ANSWER}(?: text)?$`)],
];

/** The only headings that are worded as questions. "Question about fish?" is a question itself. */
const MAY_ASK = /^(?:question|pregunta|(?:is |es )?(?:correct|exact)[ao]?)$/;

/** Without case, accents, punctuation or a leading `3.`. `#` is a word, so that "Question #" is no question. */
function wordsOf(heading: string): string {
  const spaced = heading
    .slice(0, LONGEST_HEADING)
    .replace(/^\d\. (?=\D)|\(s\)/g, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return fold(spaced)
    .replace(/[#º°]/g, ' no ')
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
}

/** The place that a heading such as "Option B" or "Answer 2" gives its column. */
export function optionLabel(heading: string): { place: number; isLetter: boolean } | undefined {
  const name = wordsOf(heading);
  const [, near, far, lone] = LABELLED.exec(name) ?? [];
  const label = near ?? far ?? lone;
  if (label !== undefined)
    return label >= 'a'
      ? { place: placeOf(label), isLetter: true }
      : { place: Number(label) - 1, isLetter: false };
  const place = COUNTED.findIndex((pattern) => pattern.test(name));
  return place < 0 ? undefined : { place, isLetter: false };
}

export function roleNamed(heading: string): NamedRole | undefined {
  const name = heading && wordsOf(heading);
  if (name === '' || (heading.endsWith('?') && !MAY_ASK.test(name))) return undefined;
  const role = PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
  return role ?? (optionLabel(heading) ? 'option' : undefined);
}

/** How a header says that the right answer is given. A `position` is a letter or a number. */
export type KeyHint = KeyStyle | 'position' | undefined;

export function keyHint(headings: Cells, roles: KnownRoles): KeyHint {
  const heading = headings[roles.indexOf('key')] ?? '';
  const name = wordsOf(heading);
  const saysLetter = /\b(?:letter|letra|a [b-f])\b/.test(name);
  const saysNumber = /\b(?:number|numero|position|posicion|no|1 [2-6])\b/.test(name);
  const isQuizSite =
    heading.includes('(s)') || (name.startsWith('correct answer') && roles.includes('seconds'));
  // "Letter, number or text" settles nothing.
  if (/\b(?:text|texto)\b/.test(name)) return saysLetter || saysNumber ? undefined : 'text';
  if (!saysNumber && /\b(?:index|idx|indice|0 [2-5])\b/.test(name)) return 'index';
  if (saysNumber || isQuizSite) return 'position';
  return saysLetter ? 'letter' : undefined;
}

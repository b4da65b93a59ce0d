import { fold } from '@worldcraft/core';
import { exportMessages } from '../export/messages.ts';
import { placeOf } from '../labels.ts';
import type { ColumnRole, KeyStyle } from '../types.ts';
import { columnsWith, filled, type KnownRoles, type Rows, sampleOf } from './types.ts';

const ANSWER =
  '(?:answers?|options?|choices?|alternatives?|respuestas?|opcion(?:es)?|alternativas?|incisos?|resp|ans|alt|opt|opc?|r)';
const TEXT_OF = '(?:(?:texto?|txt) (?:de |of )?(?:la |the )?)?';
const LABELLED = new RegExp(
  `^${TEXT_OF}${ANSWER}(?: (?:n|no|option|choice))?(?: ?([a-h]|\\d\\d?)| ([i-t]))(?: |$)|^([a-h1-8])$`,
);

/** In the order in which they are tried: "answer explanation" is no answer. */
const PATTERNS: readonly (readonly [ColumnRole | 'answer', RegExp])[] = [
  [
    'picture',
    /^(?:\w+ ){0,2}(?:images?|imagen(?:es)?|img|pictures?|fotos?|photos?|audio|video)\b|^media$/,
  ],
  [
    '-',
    /^(?:n|no|nr|nro|num|numero|number|id|index|[qs] no)$|^(?:question|pregunta) ?(?:number|num|numero|no|n|id|name)\b|^(?:id|no|n|num|numero|codigo) (?:de )?(?:la )?(?:pregunta|question)/,
  ],
  [
    '-',
    new RegExp(
      `^(?:(?:in)?correct[ao]?|wrong|${ANSWER} ?[a-h1-8]) (?:answer )?feedback|^(?:feedback|explanation|explicacion) [a-h1-8]$`,
    ),
  ],
  ['type', /^(?:question ?type|type|tipo|kind)\b/],
  [
    'seconds',
    /^(?:time|tiempo|seconds|segundos|timer|timelimit|duracion|duration|limite de tiempo)\b/,
  ],
  ['points', /^(?:question )?(?:points|puntos|puntuacion|puntaje)\b/],
  ['exact', /^exact[ao]?$/],
  ['tolerance', /^(?:tolerance|tolerancia|margen)\b/],
  ['keep-order', /^(?:keep order|mantener (?:el )?orden)/],
  [
    'explanation',
    /^(?:\w+ ){0,2}(?:explanation|explicacion|feedback|retroalimentacion|justificacion|justification|rationale)/,
  ],
  [
    'wrong',
    new RegExp(
      `^(?:wrong|incorrect|distractor|(?:${ANSWER} ?)?(?:wrong|incorrect|falsa|falso ?\\d|false ?\\d|erronea|mala\\b))`,
    ),
  ],
  [
    'key',
    new RegExp(
      `^(?:(?:is |es )?correct|right|solucion|solution|clave|key\\b|answer (?:key|index|letter|number)$|(?:${ANSWER}|letra|numero|texto|letter|indice)(?: de)?(?: la)?(?: respuesta| opcion)? ?(?:correct|valida|buena|verdadera|right))`,
    ),
  ],
  ['category', /^(?:question )?(?:categor|temas?\b|tematica|topic|subject|materia\b|asignatura)/],
  ['difficulty', /^(?:question )?(?:dificultad|difficulty|nivel|level)\b/],
  [
    'question',
    new RegExp(
      `^${TEXT_OF}(?:questions?|questiontext|preguntas?|enunciados?|prompt|stem|cuestion|statement|afirmacion)\\b(?! \\d+$)|^q$`,
    ),
  ],
  ['word', /^(?:words?|palabras?|terms?|terminos?|conceptos?)$/],
  [
    'clue',
    /^(?:pistas?|clues?|hints?|definitions?|definicion(?:es)?|meaning|significado|translation|traduccion|description|descripcion)\b/,
  ],
  [
    'options',
    /^(?:options|choices|alternatives|opciones|alternativas|possible answers|answer (?:options|choices)|(?:posibles )respuestas|respuestas posibles|opciones de respuesta)(?: \w+ (?:by|por) .*)?$/,
  ],
  ['answer', new RegExp(`^${TEXT_OF}${ANSWER}(?: text| s)?$`)],
];

/** A header is looked for among so many rows that are not empty. */
const SEARCH_DEPTH = 40;

/** Without case, accents, punctuation or a leading `3.`. `#` is a word, so that "Question #" is no question. */
function words(cell: string): string {
  return fold(
    cell
      .slice(0, 200)
      .replace(/^\d\. (?=\D)/, '')
      .replace(/([a-z])([A-Z])/g, '$1 $2'),
  )
    .replace(/[#º°]/g, ' no ')
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
}

/** The place that a heading such as "Option B" or "Answer 2" gives its column. */
export function optionLabel(heading: string): { place: number; isLetter: boolean } | undefined {
  const [, near, far, lone] = LABELLED.exec(words(heading)) ?? [];
  const label = near ?? far ?? lone;
  if (label === undefined) return undefined;
  return label >= 'a'
    ? { place: placeOf(label), isLetter: true }
    : { place: Number(label) - 1, isLetter: false };
}

function roleNamed(heading: string): ColumnRole | 'answer' | undefined {
  const name = words(heading);
  const role = name === '' ? undefined : PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
  // "Question about fish?" is a question itself.
  if (role === 'question' && heading.endsWith('?') && name.includes(' ')) return undefined;
  return role ?? (optionLabel(heading) ? 'option' : undefined);
}

/** The role that each heading names, judged beside the others. */
export function rolesNamed(headings: readonly string[]): KnownRoles {
  const named = headings.map(roleNamed);
  const having = (role: (typeof named)[number]): number[] =>
    named.flatMap((each, column) => (each === role ? column : []));
  const give = (columns: readonly number[], role: (typeof named)[number]): void => {
    for (const column of columns) named[column] = role;
  };
  const labelAt = (column: number): ReturnType<typeof optionLabel> =>
    optionLabel(headings[column] ?? '');

  // In "A, B, C, D, Answer 1, Answer 2", the second series names the right ones.
  const lettered = having('option').filter((column) => labelAt(column)?.isLetter);
  if (lettered.length > 1)
    give(
      having('option').filter((column) => !lettered.includes(column)),
      having('key').length > 0 ? undefined : 'key',
    );
  // So does a label that comes again.
  const places = having('option').map((column) => labelAt(column)?.place);
  give(
    having('option').filter((_, index) => places.indexOf(places[index]) < index),
    undefined,
  );

  const answers = having('answer');
  const hasOptions = having('option').length > 1 || having('options').length > 0;
  if (hasOptions || having('wrong').length > 0)
    give(answers, having('key').length > 0 ? undefined : 'key');
  else if (answers.length === 1 && having('key').length === 0) give(answers, 'key');
  else
    give(
      answers,
      answers.length === 1 && /s$/i.test(headings[answers[0] ?? 0] ?? '') ? 'options' : 'option',
    );

  // In "Right answer, Answer 2, Answer 3", the right one is the first of the series.
  const options = having('option');
  if (
    having('key').length > 0 &&
    options.length > 0 &&
    options.every((column) => (labelAt(column)?.place ?? 0) > 0)
  )
    give(options, 'wrong');
  if (having('option').length > 1) give(having('wrong'), undefined);
  if (having('wrong').length > 0) give(having('key'), 'right');

  // Beside "Question text", a plain "Question" is its number.
  const worded = having('question').find((column) =>
    /text|enunciado/i.test(headings[column] ?? ''),
  );
  give(
    having('question').filter((column, index) =>
      worded === undefined ? index > 0 : column !== worded,
    ),
    undefined,
  );
  for (const role of [
    'category',
    'difficulty',
    'explanation',
    'type',
    'seconds',
    'points',
    'clue',
  ] as const)
    give(having(role).slice(1), undefined);
  if (having('question').length > 0) give([...having('word'), ...having('clue')], undefined);
  return named.map((role) => (role === 'answer' ? undefined : role));
}

/** Whether roles give both options and the right one among them. */
export function areComplete(roles: KnownRoles): boolean {
  const hasOptions = columnsWith(roles, 'option').length > 1 || roles.includes('options');
  return (
    (hasOptions && roles.includes('key')) || (roles.includes('right') && roles.includes('wrong'))
  );
}

export interface Header {
  readonly index: number;
  readonly cells: readonly string[];
}

/** The row that names the columns, under whatever title or instructions there may be. */
export function findHeader(rows: Rows): Header | undefined {
  const sample = sampleOf(rows, 0, SEARCH_DEPTH).map(({ row, cells }) => ({
    index: row - 1,
    cells,
    roles: rolesNamed(cells),
  }));
  const isQuiz = ({ cells, roles }: (typeof sample)[number]): boolean =>
    roles.includes('question')
      ? areComplete(roles) || columnsWith(roles, 'option').length > 1
      : areComplete(roles) && filled(cells).length > 2 && !cells.some((cell) => cell.endsWith('?'));
  // Two known words may be a pair on a list, so they count only with nothing but a title above them.
  const isPair = ({ cells, roles }: (typeof sample)[number], place: number): boolean =>
    (roles.includes('question') || roles.includes('word')) &&
    roles.filter((role) => role && role !== '-').length > 1 &&
    place < 10 &&
    sample.slice(0, place).every((above) => filled(above.cells).length < filled(cells).length);
  return sample.find(
    (row, place) =>
      isQuiz(row) || (isPair(row, place) && !sample.slice(place + 1, place + 4).some(isQuiz)),
  );
}

/** What a header says of how the right answer is given. `position` is a letter or a number. */
export function keyHint(
  headings: readonly string[],
  roles: KnownRoles,
): KeyStyle | 'position' | undefined {
  const name = words(headings[roles.indexOf('key')] ?? '');
  const letter = /\b(?:letter|letra|a [b-f])\b/.test(name);
  const number = /\b(?:number|numero|position|posicion|no|1 [2-6])\b/.test(name);
  const isQuizSite =
    name.startsWith('correct answer') &&
    (/^correct answer s\b/.test(name) || roles.includes('seconds'));
  // "Letter, number or text" settles nothing.
  if (/\b(?:text|texto)\b/.test(name)) return letter || number ? undefined : 'text';
  if (!number && /\b(?:index|idx|indice|0 [2-5])\b/.test(name)) return 'index';
  return number || isQuizSite ? 'position' : letter ? 'letter' : undefined;
}

/** Whether a header is that of our templates and exports. */
export function isOwnHeader(cells: readonly string[]): boolean {
  return Object.values(exportMessages).some(
    ({ headings: { key, word, category } }) =>
      cells.includes(category) && (cells.includes(key) || cells.includes(word)),
  );
}

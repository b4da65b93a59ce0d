import type { Language, Localised } from '@worldcraft/core';
import type { ColumnRole, NoticeCode, PackNotice } from './types.ts';

interface NoticeMessages {
  readonly roles: Readonly<Record<ColumnRole, string>>;
  readonly notices: Readonly<Record<NoticeCode, (detail: string) => string>>;
}

const en: NoticeMessages = {
  roles: {
    question: 'question',
    option: 'option',
    options: 'several options',
    key: 'answer key',
    right: 'right answer',
    wrong: 'wrong answer',
    type: 'type',
    category: 'category',
    difficulty: 'difficulty',
    explanation: 'explanation',
    seconds: 'seconds',
    points: 'points',
    exact: 'exact',
    tolerance: 'tolerance',
    'keep-order': 'keep order',
    picture: 'picture',
    word: 'word',
    clue: 'clue',
    '-': 'left out',
  },
  notices: {
    'text-left-out': (text) =>
      `"${text}" looks like a title, instructions or a note, so it was left out.`,
    'maybe-a-title': (text) => `"${text}" was read as a word, but it may be a title or a header.`,
    'header-guessed': (text) => `"${text}" was taken as the header.`,
    'columns-guessed': (roles) => `The columns were guessed from their cells: ${roles}.`,
    'column-left-out': (name) => `The column "${name}" was left out.`,
    'read-as-words': () => 'The rows do not look like questions, so they were read as words.',
    'read-as-questions': () => 'The rows were read as questions, not as words for hangman.',
    'sheet-chosen': (name) => `Only the sheet "${name}" was read.`,
    'key-from-sheet': (name) => `The right answers were taken from the sheet "${name}".`,
    'rows-split': () => 'Some rows were all in one cell, and were split into columns.',
    'wider-row': () =>
      'It has more options or cells than the other rows. Check that no text was cut in two.',
    'maybe-cut': () =>
      'The question seems to go on in the next cell. Check that it was not cut in two.',
    'line-joined': (text) => `"${text}" was taken as the rest of the option above it.`,
    'lines-as-options': () => 'The lines under the question were taken as its options.',
    'option-left-out': (text) => `The cells with "${text}" were taken as empty options.`,
    'heading-as-category': (name) => `"${name}" was taken as the category of the words below it.`,
    'options-split': (sign) => `The options share a cell, and were split at each "${sign}".`,
    'letters-dropped': () =>
      'The letters before the options were dropped, as the game adds its own.',
    'key-as-text': (key) =>
      `"${key}" was read as the text of an option, but it could be the position of another.`,
    'key-as-position': (key) =>
      `"${key}" was read as the position of an option, but it could be the text of another.`,
    'key-from-zero': () => 'The options were counted from 0, as some right answers are 0.',
    'key-from-mark': () => 'The option with a star or a tick was taken as the right one.',
    'note-as-explanation': (text) =>
      `"${text}" was taken as the explanation of the question above.`,
    'number-signs': (number) =>
      `A number is shown as ${number}. The workbook does not say which signs its author saw.`,
    'sign-as-decimal': (number) =>
      `The sign in ${number} was read as decimal. If it marks thousands, remove it.`,
    'value-left-out': (value) =>
      `"${value}" was left out. Difficulty goes from 1 to 3, points from 0 to 2, seconds from 1 to 3,600, and keep order is yes or no.`,
    'typed-as-choice': () =>
      'Its type says that the answer is typed, but it has options and a key, so it was read as a choice.',
    'partial-credit': () => 'Some answers that earn marks in Moodle count as wrong here.',
    'feedback-left-out': (text) => `The feedback for a wrong answer was left out: "${text}".`,
    'picture-left-out': () =>
      'A picture, a sound or a link to one was left out. Check that the question makes sense without it.',
    'picture-unusable': () =>
      'Its picture was left out: it is missing, over 1 MB, or not a PNG, JPEG or WebP.',
  },
};

const es: typeof en = {
  roles: {
    question: 'pregunta',
    option: 'opción',
    options: 'varias opciones',
    key: 'solución',
    right: 'respuesta correcta',
    wrong: 'respuesta incorrecta',
    type: 'tipo',
    category: 'categoría',
    difficulty: 'dificultad',
    explanation: 'explicación',
    seconds: 'segundos',
    points: 'puntos',
    exact: 'exacta',
    tolerance: 'tolerancia',
    'keep-order': 'mantener orden',
    picture: 'imagen',
    word: 'palabra',
    clue: 'pista',
    '-': 'se omite',
  },
  notices: {
    'text-left-out': (text) =>
      `«${text}» parece un título, unas instrucciones o una nota, y se ha omitido.`,
    'maybe-a-title': (text) =>
      `«${text}» se ha leído como palabra, pero podría ser un título o un encabezado.`,
    'header-guessed': (text) => `«${text}» se ha tomado como encabezado.`,
    'columns-guessed': (roles) => `Las columnas se han deducido de su contenido: ${roles}.`,
    'column-left-out': (name) => `Se ha omitido la columna «${name}».`,
    'read-as-words': () => 'Las filas no parecen preguntas, así que se han leído como palabras.',
    'read-as-questions': () =>
      'Las filas se han leído como preguntas, no como palabras para el ahorcado.',
    'sheet-chosen': (name) => `Solo se ha leído la hoja «${name}».`,
    'key-from-sheet': (name) => `Las respuestas correctas se han tomado de la hoja «${name}».`,
    'rows-split': () =>
      'Algunas filas estaban enteras en una celda, y se han repartido en columnas.',
    'wider-row': () =>
      'Tiene más opciones o celdas que las demás filas. Comprueba que ningún texto se haya partido en dos.',
    'maybe-cut': () =>
      'La pregunta parece seguir en la celda de al lado. Comprueba que no se haya partido en dos.',
    'line-joined': (text) => `«${text}» se ha tomado como continuación de la opción anterior.`,
    'lines-as-options': () =>
      'Las líneas que siguen a la pregunta se han tomado como sus opciones.',
    'option-left-out': (text) => `Las celdas con «${text}» se han tomado como opciones vacías.`,
    'heading-as-category': (name) =>
      `«${name}» se ha tomado como categoría de las palabras que siguen.`,
    'options-split': (sign) => `Las opciones comparten celda, y se han separado en cada «${sign}».`,
    'letters-dropped': () =>
      'Se han quitado las letras de las opciones, porque el juego pone las suyas.',
    'key-as-text': (key) =>
      `«${key}» se ha leído como el texto de una opción, pero podría ser la posición de otra.`,
    'key-as-position': (key) =>
      `«${key}» se ha leído como la posición de una opción, pero podría ser el texto de otra.`,
    'key-from-zero': () =>
      'Las opciones se han contado desde 0, porque algunas respuestas correctas son 0.',
    'key-from-mark': () =>
      'Se ha tomado como correcta la opción que lleva un asterisco o una marca.',
    'note-as-explanation': (text) =>
      `«${text}» se ha tomado como explicación de la pregunta anterior.`,
    'number-signs': (number) =>
      `Un número se muestra como ${number}. El libro no dice qué signos veía quien lo escribió.`,
    'sign-as-decimal': (number) =>
      `El signo de ${number} se ha leído como decimal. Si separa los miles, quítalo.`,
    'value-left-out': (value) =>
      `Se ha omitido «${value}». La dificultad va de 1 a 3; los puntos, de 0 a 2; los segundos, de 1 a 3600; y mantener orden es sí o no.`,
    'typed-as-choice': () =>
      'Su tipo dice que la respuesta se escribe, pero tiene opciones y una solución, así que se ha leído como pregunta de opciones.',
    'partial-credit': () =>
      'Algunas respuestas que puntúan en Moodle cuentan aquí como incorrectas.',
    'feedback-left-out': (text) =>
      `Se ha omitido el comentario para una respuesta incorrecta: «${text}».`,
    'picture-left-out': () =>
      'Se ha omitido una imagen, un sonido o su enlace. Comprueba que la pregunta se entienda igualmente.',
    'picture-unusable': () =>
      'Se ha omitido su imagen: falta, pasa de 1 MB o no es PNG, JPEG ni WebP.',
  },
};

const noticeMessages: Localised<typeof en> = { es, en };

/** What a column with this role holds, in a word or two. */
export function describeColumnRole(role: ColumnRole, language: Language): string {
  return noticeMessages[language].roles[role];
}

/** What the reader guessed or left out. */
export function explainPackNotice(
  { code, detail = '', columns }: PackNotice,
  language: Language,
): string {
  const { roles, notices } = noticeMessages[language];
  return notices[code](
    columns?.map(({ name, role }) => `${name} (${roles[role]})`).join(', ') ?? detail,
  );
}

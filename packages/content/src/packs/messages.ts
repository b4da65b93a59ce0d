import { explainer, type Language, type Localised, type ProblemTexts } from '@worldcraft/core';
import type { PackProblem, SkipCode, Skipped } from './types.ts';

interface PackMessages {
  readonly skips: Readonly<Record<SkipCode, string>>;
  readonly problems: ProblemTexts<PackProblem>;
}

const MODEL_IN_ENGLISH =
  'A model row: How many sides has a hexagon?,Five,Six,Seven,Eight,B (or, for hangman, one word a line).';

const en: PackMessages = {
  skips: {
    'no-question': 'The question is missing.',
    'too-few-options': 'It needs at least two options.',
    'too-many-options': 'It has more than six options.',
    'repeated-option': 'Two options are the same.',
    'no-right-answer': 'It does not say which answer is right.',
    'unknown-right-answer':
      'The right answer is none of the options. Give its letter, its number or its text.',
    'several-right-answers': 'It has several right answers, and there can be only one.',
    'not-multiple-choice': 'It is not a multiple-choice or true-or-false question.',
    'extra-cells': 'It has too many cells. If a text has a comma or a semicolon, put it in quotes.',
    'date-cell': 'The spreadsheet turned a cell into a date. Format it as text and type it again.',
    'unclosed-quote': 'An unclosed quote joins it to the rows below. Close the quote or remove it.',
    'error-cell': 'A cell holds an error or a formula with no result. Type its value as text.',
    'damaged-text': 'Its text is damaged or encoded. Save it as ordinary text, in UTF-8.',
    'seems-a-title': 'It looks like the title of the list. If it is a word, move it down.',
    'not-a-word': 'A word needs 2 to 30 letters, with no digits or symbols.',
    'repeated-word': 'The word is already in the list.',
  },
  problems: {
    'pack-empty': () => `The file is empty. ${MODEL_IN_ENGLISH}`,
    'pack-too-big': () =>
      'The file is over the limit of 20 MB, counted unpacked. Split it into parts.',
    'pack-too-many': () =>
      'The file is over the limit of 200,000 questions or words. Split it into parts.',
    'pack-text-too-long': ({ row }) =>
      `A text in row ${row} is over the limit of 1,000 characters. Shorten it.`,
    'pack-not-text': () =>
      'This is neither text nor a spreadsheet. Save it as CSV, xlsx or plain text.',
    'pack-old-excel': () =>
      'This is an old Office file, or it has a password. Save it as xlsx with no password, or as CSV.',
    'pack-bad-workbook': () =>
      'This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.',
    'pack-encoding': () => 'The accents are in an old Mac or DOS encoding. Save it as "CSV UTF-8".',
    'pack-several-sheets': () =>
      'There are questions on several sheets. Put them on one, or save each sheet as a CSV.',
    'pack-unreadable': () => 'The file could not be read. Try again, or save it again as CSV.',
    'pack-bad-json': () => 'The JSON is incomplete or damaged. Download it again.',
    'pack-error-reply': ({ responseCode }) =>
      `This is an error reply from Open Trivia DB (response_code ${responseCode}), with no questions. Download them again.`,
    'pack-no-answer-column': () =>
      `No column says which answer is right. Add one called "Correct". ${MODEL_IN_ENGLISH}`,
    'pack-ambiguous-answer': ({ row, answer }) =>
      `In row ${row}, the right answer "${answer}" is ambiguous: it may be the text of one option or the position of another. Call the column "Correct text", "Correct number" or "Correct letter".`,
    'pack-counts-from-zero': ({ row }) =>
      `The right answer in row ${row} is 0, so the options seem to be counted from 0. Count them from 1, or use letters.`,
    'pack-nothing-usable': ({ cause }) =>
      `There is no question or word that can be used. ${cause ? `Row ${cause.row}: ${en.skips[cause.code]}` : 'Most likely the options or the right letter are missing.'} ${MODEL_IN_ENGLISH}`,
  },
};

const MODEL_IN_SPANISH =
  'Una fila modelo: ¿Cuántos lados tiene un hexágono?,Cinco,Seis,Siete,Ocho,B (o, para el ahorcado, una palabra por línea).';

const es: typeof en = {
  skips: {
    'no-question': 'Falta la pregunta.',
    'too-few-options': 'Hacen falta al menos dos opciones.',
    'too-many-options': 'Tiene más de seis opciones.',
    'repeated-option': 'Dos opciones son iguales.',
    'no-right-answer': 'No dice cuál es la respuesta correcta.',
    'unknown-right-answer':
      'La respuesta correcta no es ninguna de las opciones. Indica su letra, su número o su texto.',
    'several-right-answers': 'Tiene varias respuestas correctas, y solo puede haber una.',
    'not-multiple-choice': 'No es una pregunta de opción múltiple ni de verdadero o falso.',
    'extra-cells':
      'Tiene celdas de más. Si un texto lleva una coma o un punto y coma, ponlo entre comillas.',
    'date-cell':
      'La hoja de cálculo convirtió una celda en fecha. Dale formato de texto y vuelve a escribirla.',
    'unclosed-quote':
      'Unas comillas sin cerrar la unen a las filas siguientes. Ciérralas o quítalas.',
    'error-cell':
      'Una celda tiene un error o una fórmula sin calcular. Escribe su valor como texto.',
    'damaged-text': 'Su texto está dañado o codificado. Guárdalo como texto normal, en UTF-8.',
    'seems-a-title': 'Parece el título de la lista. Si es una palabra, ponla más abajo.',
    'not-a-word': 'Una palabra debe tener de 2 a 30 letras, sin números ni símbolos.',
    'repeated-word': 'La palabra ya está en la lista.',
  },
  problems: {
    'pack-empty': () => `El archivo está vacío. ${MODEL_IN_SPANISH}`,
    'pack-too-big': () =>
      'El archivo pasa del límite de 20 MB, contado sin comprimir. Divídelo en partes.',
    'pack-too-many': () =>
      'El archivo pasa del límite de 200.000 preguntas o palabras. Divídelo en partes.',
    'pack-text-too-long': ({ row }) =>
      `Un texto de la fila ${row} pasa del límite de 1000 caracteres. Acórtalo.`,
    'pack-not-text': () =>
      'Esto no es texto ni una hoja de cálculo. Guárdalo como CSV, xlsx o texto sin formato.',
    'pack-old-excel': () =>
      'Es un archivo antiguo de Office, o tiene contraseña. Guárdalo como xlsx sin contraseña, o como CSV.',
    'pack-bad-workbook': () =>
      'No es un libro xlsx, o está dañado. Guárdalo de nuevo como xlsx o como CSV.',
    'pack-encoding': () =>
      'Las tildes están en una codificación antigua de Mac o DOS. Guárdalo como «CSV UTF-8».',
    'pack-several-sheets': () =>
      'Hay preguntas en varias hojas. Júntalas en una, o guarda cada hoja como un CSV.',
    'pack-unreadable': () =>
      'No se pudo leer el archivo. Inténtalo otra vez, o guárdalo de nuevo como CSV.',
    'pack-bad-json': () => 'El JSON está incompleto o dañado. Descárgalo de nuevo.',
    'pack-error-reply': ({ responseCode }) =>
      `Es una respuesta de error de Open Trivia DB (response_code ${responseCode}), sin preguntas. Descárgalas de nuevo.`,
    'pack-no-answer-column': () =>
      `Ninguna columna dice cuál es la respuesta correcta. Añade una llamada «Correcta». ${MODEL_IN_SPANISH}`,
    'pack-ambiguous-answer': ({ row, answer }) =>
      `En la fila ${row}, la respuesta correcta «${answer}» es ambigua: puede ser el texto de una opción o la posición de otra. Llama a la columna «Texto correcto», «Número correcto» o «Letra correcta».`,
    'pack-counts-from-zero': ({ row }) =>
      `La respuesta correcta de la fila ${row} es 0: parece que las opciones se cuentan desde 0. Cuéntalas desde 1, o usa letras.`,
    'pack-nothing-usable': ({ cause }) =>
      `No hay ninguna pregunta ni palabra que se pueda usar. ${cause ? `Fila ${cause.row}: ${es.skips[cause.code]}` : 'Lo más probable es que falten las opciones o la letra correcta.'} ${MODEL_IN_SPANISH}`,
  },
};

const packMessages: Localised<typeof en> = { es, en };

/** Why a file was refused or a row was skipped, and how to mend it. */
export function explainPackProblem(problem: PackProblem | Skipped, language: Language): string {
  const { skips, problems } = packMessages[language];
  return 'row' in problem ? skips[problem.code] : explainer(problems)(problem);
}

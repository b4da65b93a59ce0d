import { explainer, type Language, type Localised, type ProblemTexts } from '@worldcraft/core';
import type { Cause, SkipCode, Skipped } from './types.ts';

interface PackMessages {
  readonly skips: Readonly<Record<SkipCode, string>>;
  readonly problems: ProblemTexts<Cause>;
}

const MODEL_IN_ENGLISH =
  'A model row: How many sides has a hexagon?,Five,Six,Seven,Eight,B (or, for hangman, one word a line).';

const en: PackMessages = {
  skips: {
    'no-question': 'The question is missing.',
    'too-few-options': 'It needs at least two options.',
    'too-many-options':
      'It has more than six options, ten things to order or twenty accepted answers.',
    'repeated-option': 'Two options are the same.',
    'no-right-answer': 'It does not say which answer is right.',
    'unknown-right-answer':
      'The right answer is none of the options. Give its letter, its number or its text.',
    'several-right-answers':
      'It marks several answers as right, but does not say that all must be chosen.',
    'unsupported-type':
      'It is an essay, a matching question or another kind that cannot be played.',
    'extra-cells': 'It has too many cells. If a text has a comma or a semicolon, put it in quotes.',
    'date-cell': 'The spreadsheet turned a cell into a date. Format it as text and type it again.',
    'unclosed-quote': 'An unclosed quote joins it to the rows below. Close the quote or remove it.',
    'error-cell': 'A cell holds an error or a formula with no result. Type its value as text.',
    'damaged-text':
      'Its accents or quotes are mangled, as by an old Mac or DOS encoding. Save the file as "CSV UTF-8".',
    'not-a-number': 'Its answer or its tolerance is not a number.',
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
      'This Office file is not a workbook, or it has a password. Save it as xlsx with no password, or as CSV.',
    'pack-bad-workbook': () =>
      'This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.',
    'pack-not-workbook': () =>
      'This is a file of another kind, such as docx, ods or zip, and not an xlsx workbook. Paste its text, or save it as xlsx, CSV or plain text.',
    'pack-no-items-yet': ({ kind }) =>
      `The file has no ${kind} yet. Fill it in, save it and try again.`,
    'pack-unknown-sheet': ({ sheet }) => `The workbook has no visible sheet "${sheet}".`,
    'pack-bad-xml': () => 'The XML is incomplete or damaged. Export it from Moodle again.',
    'pack-unknown-layout': ({ row }) =>
      `The file seems to hold questions, as in row ${row}, but in a layout that cannot be read. Put each on its own row, with its options and its answer. ${MODEL_IN_ENGLISH}`,
    'pack-no-question-column': () =>
      'No column has the questions. Choose it, or call it "Question".',
    'pack-first-number-unknown': () =>
      'The right answers do not show whether the options are counted from 0 or from 1. Choose which, or use letters.',
    'pack-several-sheets': () =>
      'There are questions on several sheets. Choose one, or put them all on one.',
    'pack-unreadable': () => 'The file could not be read. Try again, or save it again as CSV.',
    'pack-bad-json': () => 'The JSON is incomplete or damaged. Save or download it again.',
    'pack-error-reply': ({ responseCode }) =>
      `This is an error reply from Open Trivia DB (response_code ${responseCode}), with no questions. Download them again.`,
    'pack-no-answer-column': () =>
      `No column says which answer is right. Choose it, or add one called "Correct": colours and bold type are not read. ${MODEL_IN_ENGLISH}`,
    'pack-answers-unmarked': () =>
      'No question says which answer is right: colours and bold type are not read. Put a star (*) before each right option.',
    'pack-ambiguous-answer': ({ row, answer }) =>
      `In row ${row}, the right answer "${answer}" is ambiguous: it may be the text of one option or the position of another. Choose whether the right answers are letters, numbers or texts.`,
    'pack-counts-from-zero': ({ row }) =>
      `The right answer in row ${row} is 0, so the options seem to be counted from 0. Choose to count them so, or use letters.`,
    'pack-nothing-usable': ({ cause }) =>
      `There is no question or word that can be used. ${cause ? `Row ${cause.row}: ${en.skips[cause.code]}` : 'It is not in any known layout of questions or of words.'} ${MODEL_IN_ENGLISH}`,
  },
};

const MODEL_IN_SPANISH =
  'Una fila modelo: ¿Cuántos lados tiene un hexágono?;Cinco;Seis;Siete;Ocho;B (o, para el ahorcado, una palabra por línea).';

const es: typeof en = {
  skips: {
    'no-question': 'Falta la pregunta.',
    'too-few-options': 'Hacen falta al menos dos opciones.',
    'too-many-options':
      'Tiene más de seis opciones, diez elementos que ordenar o veinte respuestas válidas.',
    'repeated-option': 'Dos opciones son iguales.',
    'no-right-answer': 'No dice cuál es la respuesta correcta.',
    'unknown-right-answer':
      'La respuesta correcta no es ninguna de las opciones. Indica su letra, su número o su texto.',
    'several-right-answers':
      'Marca varias respuestas como correctas, pero no dice que haya que elegirlas todas.',
    'unsupported-type':
      'Es una pregunta de desarrollo, de emparejar o de otro tipo que no se puede jugar.',
    'extra-cells':
      'Tiene celdas de más. Si un texto lleva una coma o un punto y coma, ponlo entre comillas.',
    'date-cell':
      'La hoja de cálculo convirtió una celda en fecha. Dale formato de texto y vuelve a escribirla.',
    'unclosed-quote':
      'Unas comillas sin cerrar la unen a las filas siguientes. Ciérralas o quítalas.',
    'error-cell':
      'Una celda tiene un error o una fórmula sin calcular. Escribe su valor como texto.',
    'damaged-text':
      'Sus tildes o comillas están estropeadas, quizá por una codificación antigua de Mac o DOS. Guarda el archivo como «CSV UTF-8».',
    'not-a-number': 'Su respuesta o su tolerancia no es un número.',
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
      'Este archivo de Office no es un libro de Excel, o tiene contraseña. Guárdalo como xlsx sin contraseña, o como CSV.',
    'pack-bad-workbook': () =>
      'No es un libro xlsx, o está dañado. Guárdalo de nuevo como xlsx o como CSV.',
    'pack-not-workbook': () =>
      'Es un archivo de otro tipo, como docx, ods o zip, y no un libro xlsx. Pega su texto, o guárdalo como xlsx, CSV o texto sin formato.',
    'pack-no-items-yet': ({ kind }) =>
      `El archivo todavía no tiene ${kind === 'words' ? 'palabras' : 'preguntas'}. Rellénalo, guárdalo y vuelve a intentarlo.`,
    'pack-unknown-sheet': ({ sheet }) => `El libro no tiene ninguna hoja visible «${sheet}».`,
    'pack-bad-xml': () => 'El XML está incompleto o dañado. Vuelve a exportarlo desde Moodle.',
    'pack-unknown-layout': ({ row }) =>
      `El archivo parece tener preguntas, como en la fila ${row}, pero dispuestas de una forma que no se puede leer. Pon cada una en su fila, con sus opciones y su respuesta. ${MODEL_IN_SPANISH}`,
    'pack-no-question-column': () =>
      'Ninguna columna tiene las preguntas. Elige cuál es, o llámala «Pregunta».',
    'pack-first-number-unknown': () =>
      'Las respuestas correctas no aclaran si las opciones se cuentan desde 0 o desde 1. Elige cómo se cuentan, o usa letras.',
    'pack-several-sheets': () =>
      'Hay preguntas en varias hojas. Elige una, o júntalas todas en una.',
    'pack-unreadable': () =>
      'No se pudo leer el archivo. Inténtalo otra vez, o guárdalo de nuevo como CSV.',
    'pack-bad-json': () => 'El JSON está incompleto o dañado. Guárdalo o descárgalo de nuevo.',
    'pack-error-reply': ({ responseCode }) =>
      `Es una respuesta de error de Open Trivia DB (response_code ${responseCode}), sin preguntas. Descárgalas de nuevo.`,
    'pack-no-answer-column': () =>
      `Ninguna columna dice cuál es la respuesta correcta. Elige cuál es, o añade una llamada «Correcta»: los colores y la negrita no se leen. ${MODEL_IN_SPANISH}`,
    'pack-answers-unmarked': () =>
      'Ninguna pregunta dice cuál es la respuesta correcta: los colores y la negrita no se leen. Pon un asterisco (*) delante de cada opción correcta.',
    'pack-ambiguous-answer': ({ row, answer }) =>
      `En la fila ${row}, la respuesta correcta «${answer}» es ambigua: puede ser el texto de una opción o la posición de otra. Elige si las respuestas correctas son letras, números o textos.`,
    'pack-counts-from-zero': ({ row }) =>
      `La respuesta correcta de la fila ${row} es 0: parece que las opciones se cuentan desde 0. Elige contarlas así, o usa letras.`,
    'pack-nothing-usable': ({ cause }) =>
      `No hay ninguna pregunta ni palabra que se pueda usar. ${cause ? `Fila ${cause.row}: ${es.skips[cause.code]}` : 'No sigue ningún formato conocido de preguntas ni de palabras.'} ${MODEL_IN_SPANISH}`,
  },
};

const packMessages: Localised<typeof en> = { es, en };

/** Why a file was refused or a row was skipped, and how to mend it. */
export function explainPackProblem(
  problem: Cause | Pick<Skipped, 'row' | 'code'>,
  language: Language,
): string {
  const { skips, problems } = packMessages[language];
  return 'row' in problem ? skips[problem.code] : explainer(problems)(problem);
}

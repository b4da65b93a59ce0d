import type { Language, Localised, PackItems } from '@worldcraft/core';

/** Why an export would not read back whole. */
export type ExportWarning = 'pictures-left-out' | 'speech-left-out' | 'too-big-to-read';

const en = {
  separator: ',',
  decimalSign: '.',
  yes: 'yes',
  no: 'no',
  headings: {
    question: 'Question',
    option: 'Option',
    // "Letter" settles, on reading, that a key is a position and not a text.
    key: 'Correct letter',
    category: 'Category',
    difficulty: 'Difficulty',
    explanation: 'Explanation',
    type: 'Type',
    exact: 'Exact',
    tolerance: 'Tolerance',
    seconds: 'Seconds',
    points: 'Points',
    keepOrder: 'Keep order',
    word: 'Word',
    clue: 'Clue',
  },
  types: { several: 'several', typed: 'typed', number: 'number', order: 'order', poll: 'poll' },
  sheetNames: { questions: 'Questions', words: 'Words' },
  helpSheet: 'How to fill it in',
  help: {
    questions: [
      'Write a question in each row of the first sheet, over the two examples.',
      'Give two to six options, and the letter of the right one. For several, write A,C.',
      'For a fifth or sixth option, add the columns "Option E" and "Option F".',
      'Every other column is optional. Difficulty goes from 1 to 3, and Points from 0 to 2.',
      'Type "typed": each option is an accepted answer. With Exact "yes", case and accents count.',
      'Type "number": the value goes in Option A, and the margin of error in Tolerance.',
      'Type "order": write the options in the right order.',
      'Type "poll": no answer is right.',
      'With Keep order "yes", the options are not shuffled.',
    ],
    words: [
      'Write a word in each row of the first sheet, over the two examples.',
      'The category and the clue are optional.',
    ],
  },
  examples: {
    questions: {
      kind: 'questions',
      items: [
        {
          question: 'How many sides has a hexagon?',
          answers: ['Five', 'Six', 'Seven', 'Eight'],
          correct: 1,
          category: 'Maths',
          difficulty: 1,
          explanation: '"Hexa" is Greek for six.',
        },
        {
          question: 'A whale is a fish.',
          answers: ['True', 'False'],
          correct: 1,
          category: 'Science',
          difficulty: 2,
          explanation: null,
        },
      ],
    },
    words: {
      kind: 'words',
      items: [
        { word: 'spider', category: 'Animals', clue: 'It has eight legs' },
        { word: 'volcano', category: 'Nature' },
      ],
    },
  } as Record<PackItems['kind'], PackItems>,
  warnings: {
    'pictures-left-out':
      'A spreadsheet cannot hold the pictures, so they were left out. Export as JSON to keep them.',
    'speech-left-out':
      'A spreadsheet cannot say which answers are read aloud. Export as JSON to keep that.',
    'too-big-to-read':
      'This file is over the limit of 20 MB, counted unpacked, so it cannot be imported again. Split the pack, or try CSV.',
  } satisfies Record<ExportWarning, string>,
};

const es: typeof en = {
  separator: ';',
  decimalSign: ',',
  yes: 'sí',
  no: 'no',
  headings: {
    question: 'Pregunta',
    option: 'Opción',
    key: 'Letra correcta',
    category: 'Categoría',
    difficulty: 'Dificultad',
    explanation: 'Explicación',
    type: 'Tipo',
    exact: 'Exacta',
    tolerance: 'Tolerancia',
    seconds: 'Segundos',
    points: 'Puntos',
    keepOrder: 'Mantener orden',
    word: 'Palabra',
    clue: 'Pista',
  },
  types: {
    several: 'varias',
    typed: 'escrita',
    number: 'número',
    order: 'ordenar',
    poll: 'encuesta',
  },
  sheetNames: { questions: 'Preguntas', words: 'Palabras' },
  helpSheet: 'Cómo rellenarla',
  help: {
    questions: [
      'Escribe una pregunta en cada fila de la primera hoja, en lugar de los dos ejemplos.',
      'Pon de dos a seis opciones y la letra de la correcta. Si son varias, escribe A,C.',
      'Para una quinta o sexta opción, añade las columnas «Opción E» y «Opción F».',
      'Las demás columnas son opcionales. La dificultad va de 1 a 3, y los puntos, de 0 a 2.',
      'Tipo «escrita»: cada opción es una respuesta válida. Con «sí» en Exacta, cuentan las mayúsculas y las tildes.',
      'Tipo «número»: el valor va en Opción A, y el margen de error, en Tolerancia.',
      'Tipo «ordenar»: escribe las opciones en el orden correcto.',
      'Tipo «encuesta»: no hay respuesta correcta.',
      'Con «sí» en Mantener orden, las opciones no se barajan.',
    ],
    words: [
      'Escribe una palabra en cada fila de la primera hoja, en lugar de los dos ejemplos.',
      'La categoría y la pista son opcionales.',
    ],
  },
  examples: {
    questions: {
      kind: 'questions',
      items: [
        {
          question: '¿Cuántos lados tiene un hexágono?',
          answers: ['Cinco', 'Seis', 'Siete', 'Ocho'],
          correct: 1,
          category: 'Matemáticas',
          difficulty: 1,
          explanation: 'En griego, «hexa» significa seis.',
        },
        {
          question: 'La ballena es un pez.',
          answers: ['Verdadero', 'Falso'],
          correct: 1,
          category: 'Ciencias',
          difficulty: 2,
          explanation: null,
        },
      ],
    },
    words: {
      kind: 'words',
      items: [
        { word: 'araña', category: 'Animales', clue: 'Tiene ocho patas' },
        { word: 'volcán', category: 'Naturaleza' },
      ],
    },
  },
  warnings: {
    'pictures-left-out':
      'Una hoja de cálculo no puede guardar las imágenes, así que se han omitido. Exporta a JSON para conservarlas.',
    'speech-left-out':
      'Una hoja de cálculo no puede indicar qué respuestas se leen en voz alta. Exporta a JSON para conservarlo.',
    'too-big-to-read':
      'El archivo pasa del límite de 20 MB, contado sin comprimir, y no se podrá volver a importar. Divide el paquete o prueba con CSV.',
  },
};

/** The words of our own table layout, and its examples. */
export const exportMessages: Localised<typeof en> = { es, en };

/** What an export lacks, and how to keep it. */
export function explainExportWarning(warning: ExportWarning, language: Language): string {
  return exportMessages[language].warnings[warning];
}

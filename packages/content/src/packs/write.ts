import type { Language, Localised, PackItems } from '@worldcraft/core';
import { clean } from './text.ts';
import type { Rows } from './types.ts';

const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F'];
const USUAL_OPTIONS = 4;

/** An export's header is looked for among so many rows, as someone may have added a title. */
const HEADER_DEPTH = 10;

// "Letter" in the header settles, on reading, that an answer is a position and not a text.
const HEADINGS: Localised<
  Readonly<
    Record<
      'question' | 'option' | 'key' | 'category' | 'difficulty' | 'explanation' | 'word',
      string
    >
  >
> = {
  es: {
    question: 'Pregunta',
    option: 'Opción',
    key: 'Letra correcta',
    category: 'Categoría',
    difficulty: 'Dificultad',
    explanation: 'Explicación',
    word: 'Palabra',
  },
  en: {
    question: 'Question',
    option: 'Option',
    key: 'Correct letter',
    category: 'Category',
    difficulty: 'Difficulty',
    explanation: 'Explanation',
    word: 'Word',
  },
};

const EXAMPLES: Localised<Readonly<Record<PackItems['kind'], PackItems>>> = {
  es: {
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
        { word: 'araña', category: 'Animales' },
        { word: 'volcán', category: 'Naturaleza' },
      ],
    },
  },
  en: {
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
        { word: 'spider', category: 'Animals' },
        { word: 'volcano', category: 'Nature' },
      ],
    },
  },
};

/** An apostrophe keeps a spreadsheet from running the cell as a formula. */
function cell(value: string | number | null | undefined): string {
  // A kept pack may have come in a backup, and not through the reader.
  const text = clean(String(value ?? '')).replace(/^(?='*[=+\-@])/, "'");
  return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Takes those apostrophes off an export. In any other file they are text: `'+' means…`. */
export function withoutFormulaGuards(rows: Rows): Rows {
  const isExport = rows
    .slice(0, HEADER_DEPTH)
    .some((cells) =>
      Object.values(HEADINGS).some(
        ({ key, word, category }) =>
          cells.includes(category) && (cells.includes(key) || cells.includes(word)),
      ),
    );
  return isExport
    ? rows.map((cells) => cells.map((text) => text.replace(/^'(?='*[=+\-@])/, '')))
    : rows;
}

function rowsOf(pack: PackItems, language: Language): (string | number | null | undefined)[][] {
  const headings = HEADINGS[language];
  if (pack.kind === 'words')
    return [
      [headings.word, headings.category],
      ...pack.items.map(({ word, category }) => [word, category]),
    ];
  const letters = LETTERS.slice(
    0,
    pack.items.reduce((most, { answers }) => Math.max(most, answers.length), USUAL_OPTIONS),
  );
  return [
    [
      headings.question,
      ...letters.map((letter) => `${headings.option} ${letter}`),
      headings.key,
      headings.category,
      headings.difficulty,
      headings.explanation,
    ],
    ...pack.items.map(({ question, answers, correct, category, difficulty, explanation }) => [
      question,
      ...letters.map((_, index) => answers[index]),
      letters[correct],
      category,
      difficulty,
      explanation,
    ]),
  ];
}

/** CSV that `readPack` reads back the same. The byte-order mark makes Excel take it as UTF-8. */
export function packToCsv(pack: PackItems, language: Language): string {
  return `\ufeff${rowsOf(pack, language)
    .map((cells) => `${cells.map(cell).join(',')}\r\n`)
    .join('')}`;
}

/** A CSV to fill in, with two rows that show how. */
export function packTemplate(kind: PackItems['kind'], language: Language): string {
  return packToCsv(EXAMPLES[language][kind], language);
}

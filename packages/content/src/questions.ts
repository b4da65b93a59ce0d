import type { Language, Localised, Question } from '@worldcraft/core';

/** A question as it is written in `data/questions/<language>/<category>.json`. */
interface WrittenQuestion {
  readonly id: string;
  readonly difficulty: number;
  readonly question: string;
  readonly right: string;
  readonly wrong: readonly string[];
  readonly explanation: string;
}

type File = () => Promise<{ default: readonly WrittenQuestion[] }>;

const FILES: Readonly<Record<string, Localised<File>>> = {
  general: {
    es: () => import('../data/questions/es/general.json'),
    en: () => import('../data/questions/en/general.json'),
  },
  history: {
    es: () => import('../data/questions/es/history.json'),
    en: () => import('../data/questions/en/history.json'),
  },
  entertainment: {
    es: () => import('../data/questions/es/entertainment.json'),
    en: () => import('../data/questions/en/entertainment.json'),
  },
  'current-affairs': {
    es: () => import('../data/questions/es/current-affairs.json'),
    en: () => import('../data/questions/en/current-affairs.json'),
  },
  science: {
    es: () => import('../data/questions/es/science.json'),
    en: () => import('../data/questions/en/science.json'),
  },
  geography: {
    es: () => import('../data/questions/es/geography.json'),
    en: () => import('../data/questions/en/geography.json'),
  },
  arts: {
    es: () => import('../data/questions/es/arts.json'),
    en: () => import('../data/questions/en/arts.json'),
  },
  sport: {
    es: () => import('../data/questions/es/sport.json'),
    en: () => import('../data/questions/en/sport.json'),
  },
};

export async function loadQuestions(
  language: Language,
  categories: readonly string[],
): Promise<Question[]> {
  const loads = Object.entries(FILES)
    .filter(([category]) => categories.length === 0 || categories.includes(category))
    .map(async ([category, files]) =>
      (await files[language]()).default.map((written) => ({
        // Named one by one, which is far faster than a spread, for a server's every deal.
        id: written.id,
        difficulty: written.difficulty,
        question: written.question,
        explanation: written.explanation,
        category,
        answers: [written.right, ...written.wrong],
        correct: 0,
      })),
    );
  return (await Promise.all(loads)).flat();
}

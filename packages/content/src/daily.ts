// These lists are frozen copies, so that new questions and words change nobody's day.
import type { DailyStock, Localised } from '@worldcraft/core';
import { loadQuestions } from './questions.ts';

/** By category, with a space between words. */
const WORDS: Localised<() => Promise<{ default: Readonly<Record<string, string>> }>> = {
  es: () => import('../data/daily/es.json'),
  en: () => import('../data/daily/en.json'),
};

export const dailyStock: DailyStock = {
  async words(language) {
    return Object.entries((await WORDS[language]()).default).flatMap(([category, words]) =>
      words.split(' ').map((word) => ({ word, category })),
    );
  },

  async questions(language) {
    const [levels, all] = await Promise.all([
      import('../data/daily/questions.json'),
      loadQuestions(language, []),
    ]);
    const byId = new Map(all.map((question) => [question.id, question]));
    return levels.default.map((ids) =>
      ids.split(' ').map((id) => {
        const question = byId.get(id);
        if (!question) throw new Error(`The daily challenge needs the question ${id}`);
        return question;
      }),
    );
  },
};

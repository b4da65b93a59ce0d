import type { Coach, Note } from '../../../kit/coach.ts';
import { same } from '../../../kit/figures.ts';
import { at } from '../../../kit/lists.ts';
import { type Language, localise } from '../../../kit/messages.ts';
import { describeRight, rightAnswer } from '../../../questions/marking.ts';
import { readableMaths } from '../../../questions/maths.ts';
import { answerLetter, describeAnswer, formatAnswer } from '../../../questions/notation.ts';
import { questionCategoryName } from '../listing.ts';
import { describeQuestion } from '../misses.ts';
import type { Answered, TriviaTypes } from '../types.ts';
import { triviaCoachMessages } from './messages.ts';

interface CategoryScore {
  readonly category: string;
  readonly asked: number;
  readonly right: number;
}

function explain(answered: Answered, language: Language): string[] {
  const { chosen, right, explanation } = answered;
  const text = triviaCoachMessages[language];
  const verdict = [
    chosen === null ? text.late : text.chosen(describeAnswer(answered, chosen)),
    text.answer(describeRight(answered)),
  ];
  return [...(right ? [] : verdict), readableMaths(explanation)].filter(Boolean);
}

function noteOn(answered: Answered): Note {
  const { question, category, right } = answered;
  return {
    quality: null,
    text: localise((language) => explain(answered, language)),
    ratings: {},
    facts: { question, category, right, best: formatAnswer(rightAnswer(answered) ?? '') },
  };
}

function byCategory(answered: readonly Answered[]): CategoryScore[] {
  const scores = new Map<string, CategoryScore>();
  for (const each of answered) {
    const { category } = each;
    const { asked = 0, right = 0 } = scores.get(category) ?? {};
    scores.set(category, { category, asked: asked + 1, right: right + Number(each.right) });
  }
  return [...scores.values()];
}

/** Names the options that a hint leaves, and sums up the answers by category. */
export const coach: Coach<TriviaTypes> = {
  rates: false,

  hint({ answers, struck = [] }) {
    const left = answers.flatMap((_, index) => (struck.includes(index) ? [] : answerLetter(index)));
    return {
      text: localise((language) => [triviaCoachMessages[language].left(left)]),
      ratings: {},
      suggestion: at(left, 0),
      facts: { left },
    };
  },

  analyse(turns) {
    const answered = turns.map(({ after }) => at(after.answered, -1));
    const categories = byCategory(answered);
    const most = Math.max(...categories.map(({ asked }) => asked));
    const missed = answered.filter(({ right }) => !right);
    return {
      notes: answered.map(noteOn),
      summary: localise((language) => [
        triviaCoachMessages[language].score(answered.length - missed.length, answered.length),
        ...missed.map((each) =>
          [describeQuestion(each), ...explain(each, language)].join(' ').trim(),
        ),
      ]),
      chart: {
        title: localise((language) => triviaCoachMessages[language].chart),
        against: localise((language) => triviaCoachMessages[language].asked),
        bars: categories.map(({ category, asked, right }) => ({
          label: localise(
            (language) =>
              questionCategoryName(category, language) || triviaCoachMessages[language].other,
          ),
          size: right / most,
          reference: asked / most,
          caption: same(`${right}/${asked}`),
        })),
      },
      facts: { categories },
    };
  },
};

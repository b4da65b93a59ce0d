import type { Coach, Note } from '../../../kit/coach.ts';
import { same } from '../../../kit/figures.ts';
import { at } from '../../../kit/lists.ts';
import { type Language, localise } from '../../../kit/messages.ts';
import { questionCategoryName } from '../listing.ts';
import { answerLetter } from '../notation.ts';
import type { Answered, TriviaTypes } from '../types.ts';
import { triviaCoachMessages } from './messages.ts';

interface CategoryScore {
  readonly category: string;
  readonly asked: number;
  readonly right: number;
}

const isRight = ({ chosen, correct }: Answered): boolean => chosen === correct;

function explain(
  { answers, chosen, correct, explanation }: Answered,
  language: Language,
): string[] {
  const text = triviaCoachMessages[language];
  const verdict = [
    chosen === null ? text.late : text.chosen(at(answers, chosen)),
    text.answer(at(answers, correct)),
  ];
  return [...(chosen === correct ? [] : verdict), explanation].filter(Boolean);
}

function noteOn(answered: Answered): Note {
  const { question, category, correct } = answered;
  return {
    quality: null,
    text: localise((language) => explain(answered, language)),
    ratings: {},
    facts: { question, category, right: isRight(answered), best: answerLetter(correct) },
  };
}

function byCategory(answered: readonly Answered[]): CategoryScore[] {
  const scores = new Map<string, CategoryScore>();
  for (const each of answered) {
    const { category } = each;
    const { asked = 0, right = 0 } = scores.get(category) ?? {};
    scores.set(category, { category, asked: asked + 1, right: right + Number(isRight(each)) });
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
    const missed = answered.filter((each) => !isRight(each));
    return {
      notes: answered.map(noteOn),
      summary: localise((language) => [
        triviaCoachMessages[language].score(answered.length - missed.length, answered.length),
        ...missed.map((each) => [each.question, ...explain(each, language)].join(' ')),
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

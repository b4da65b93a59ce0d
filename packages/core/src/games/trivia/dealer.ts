import * as v from 'valibot';
import type { Question } from '../../kit/content.ts';
import { at, best } from '../../kit/lists.ts';
import type { Dealer } from '../../kit/module.ts';

import { questionSchema } from '../../kit/question.ts';
import { seededRandom } from '../../kit/random.ts';
import { type Seen, splitBySeen } from '../../kit/seen.ts';
import { dealQuestions, wrongOptions } from './shuffling.ts';
import type { TriviaTypes } from './types.ts';

/** The difficulty wanted at each step of a run. */
const RAMP = [1, 1, 1, 1, 2, 2, 2, 3, 3, 3];

function easiestFirst(questions: readonly Question[]): Question[] {
  return questions.toSorted((a, b) => a.difficulty - b.difficulty);
}

/** As near to the ramp as the stock allows, with no category left out while another repeats. */
function climb(stock: readonly Question[]): Question[] {
  const run: Question[] = [];
  for (const wanted of RAMP.slice(0, stock.length)) {
    const unused = stock.filter((question) => !run.includes(question));
    const nearest = best(unused, ({ difficulty }) => -Math.abs(difficulty - wanted));
    const varied = best(
      nearest,
      ({ category }) => -run.filter((q) => q.category === category).length,
    );
    run.push(at(varied, 0));
  }
  return easiestFirst(run);
}

function runFrom(stock: readonly Question[], memory: Seen | undefined): Question[] {
  const { fresh, stale } = splitBySeen(stock, ({ id }) => id, memory);
  const unseen = climb(fresh);
  // Repeats come last, so that none is asked while a new question is left.
  return [...unseen, ...easiestFirst(stale.slice(0, RAMP.length - unseen.length))];
}

/** Records before format 3 have no decoys: the question's text picked them, and still does there. */
function formerDecoy(question: Question): number {
  return at(seededRandom(question.question).shuffle(wrongOptions(question)), 0);
}

const dealSchema = v.pipe(
  v.object({
    questions: v.pipe(v.array(questionSchema), v.minLength(1)),
    decoys: v.optional(v.array(v.number())),
    total: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  }),
  v.check(
    ({ questions, decoys }) =>
      !decoys || questions.every((each, index) => wrongOptions(each).includes(decoys[index] ?? -1)),
  ),
  v.transform(({ questions, decoys = questions.map(formerDecoy), ...rest }) => ({
    questions,
    decoys,
    ...rest,
  })),
);

export const dealer: Dealer<TriviaTypes> = {
  schema: () => dealSchema,

  async deal(options, { random, language, content, memory }) {
    const stock = random.shuffle(await content.questions(language, options.category));
    const questions = options.practice ? easiestFirst(stock) : runFrom(stock, memory);
    return dealQuestions(questions, random);
  },

  practice: {
    reached: ({ questions, decoys }, { number, total }) => ({
      questions: questions.slice(0, number),
      decoys: decoys.slice(0, number),
      total,
    }),
    extend: ({ questions, decoys }, whole) => ({
      questions: [...questions, ...whole.questions.slice(questions.length)],
      decoys: [...decoys.slice(0, questions.length), ...whole.decoys.slice(questions.length)],
    }),
    missed({ questions }, { answered }) {
      const missed = new Set(
        answered.filter(({ chosen, correct }) => chosen !== correct).map(({ id }) => id),
      );
      return { questions: questions.filter(({ id }) => missed.has(id)) };
    },
  },

  itemsOf: ({ questions }) => ({ kind: 'questions', items: questions }),
};

import * as v from 'valibot';
import type { Question } from '../../kit/content.ts';
import { at, best } from '../../kit/lists.ts';
import type { Dealer } from '../../kit/module.ts';

import { type Seen, splitBySeen } from '../../kit/seen.ts';
import { textSchema } from '../../kit/stored-text.ts';
import { MOST_ANSWERS } from './notation.ts';
import { shuffleAnswers } from './shuffling.ts';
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

const questionSchema = v.pipe(
  v.object({
    id: textSchema,
    category: textSchema,
    difficulty: v.pipe(v.number(), v.finite()),
    question: textSchema,
    answers: v.pipe(v.array(textSchema), v.minLength(2), v.maxLength(MOST_ANSWERS)),
    correct: v.number(),
    explanation: textSchema,
  }),
  v.check(({ answers, correct }) => correct in answers),
);

export const dealer: Dealer<TriviaTypes> = {
  schema: () => v.object({ questions: v.pipe(v.array(questionSchema), v.minLength(1)) }),

  async deal(options, { random, language, content, memory }) {
    const stock = random.shuffle(await content.questions(language, options.category));
    const questions = options.practice ? easiestFirst(stock) : runFrom(stock, memory);
    return { questions: questions.map((question) => shuffleAnswers(question, random)) };
  },

  retry({ questions }, { answered }, random) {
    const missed = new Set(
      answered.filter(({ chosen, correct }) => chosen !== correct).map(({ id }) => id),
    );
    const again = random.shuffle(questions.filter(({ id }) => missed.has(id)));
    return { questions: again.map((question) => shuffleAnswers(question, random)) };
  },

  itemsOf: ({ questions }) => ({ kind: 'questions', items: questions }),
};

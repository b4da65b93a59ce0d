import * as v from 'valibot';
import { at, best, range } from '../../kit/lists.ts';
import type { Dealer } from '../../kit/module.ts';
import type { AnyQuestion, PackQuestion } from '../../kit/question.ts';
import { seededRandom } from '../../kit/random.ts';
import { type Seen, splitBySeen } from '../../kit/seen.ts';
import { questionSchema } from '../../questions/schema.ts';
import { dealQuestions, decoysOf } from './dealing.ts';
import type { TriviaTypes } from './types.ts';

type Level = TriviaTypes['options']['level'];

/** The difficulty wanted in each tenth of a run. */
const RAMP = [1, 1, 1, 1, 2, 2, 2, 3, 3, 3];

const DIFFICULTY = { easy: 1, medium: 2, hard: 3 };

function easiestFirst(questions: readonly AnyQuestion[]): AnyQuestion[] {
  return questions.toSorted((a, b) => a.difficulty - b.difficulty);
}

function nearestTo(wanted: number, stock: readonly AnyQuestion[]): AnyQuestion[] {
  return best(stock, ({ difficulty }) => -Math.abs(difficulty - wanted));
}

/** A pack may have no question of a level, and then gives those nearest to it. */
function atLevel(level: Level, stock: readonly AnyQuestion[]): readonly AnyQuestion[] {
  return level === 'rising' ? stock : nearestTo(DIFFICULTY[level], stock);
}

/** As near to the ramp as the stock allows, with no category left out while another repeats. */
function climb(stock: readonly AnyQuestion[], length: number): AnyQuestion[] {
  const run = new Set<AnyQuestion>();
  const counts = new Map<string, number>();
  for (const step of range(Math.min(length, stock.length))) {
    const wanted = at(RAMP, Math.floor((step * RAMP.length) / length));
    const nearest = nearestTo(
      wanted,
      stock.filter((question) => !run.has(question)),
    );
    const next = at(
      best(nearest, ({ category }) => -(counts.get(category) ?? 0)),
      0,
    );
    run.add(next);
    counts.set(next.category, (counts.get(next.category) ?? 0) + 1);
  }
  return easiestFirst([...run]);
}

function runFrom(
  stock: readonly AnyQuestion[],
  length: number,
  memory: Seen | undefined,
): AnyQuestion[] {
  const { fresh, stale } = splitBySeen(stock, ({ id }) => id, memory);
  const unseen = climb(fresh, length);
  // Repeats come last, so that none is asked while a new question is left.
  return [...unseen, ...easiestFirst(stale.slice(0, length - unseen.length))];
}

function asPackQuestion(question: AnyQuestion): PackQuestion {
  if (question.type !== 'order') return question;
  const { correct, answers, ...rest } = question;
  return { ...rest, answers: correct.map((index) => at(answers, index)) };
}

/** Records before format 3 have no decoys: the question's text picked them, and still does there. */
function formerDecoy(question: AnyQuestion): number | null {
  return at(seededRandom(question.question).shuffle(decoysOf(question)), 0);
}

const dealSchema = v.pipe(
  v.object({
    questions: v.pipe(
      v.array(questionSchema),
      v.minLength(1),
      v.everyItem(({ type }) => type !== 'poll'),
    ),
    decoys: v.optional(v.array(v.nullable(v.number()))),
    total: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  }),
  v.check(
    ({ questions, decoys }) =>
      !decoys ||
      questions.every((each, index) => decoysOf(each).some((decoy) => decoy === decoys[index])),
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
    const { category, level, length, practice } = options;
    const marked = (await content.questions(language, category)).filter(
      ({ type }) => type !== 'poll',
    );
    const stock = random.shuffle(atLevel(level, marked));
    const questions = practice ? easiestFirst(stock) : runFrom(stock, length, memory);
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
      const missed = new Set(answered.filter(({ right }) => !right).map(({ id }) => id));
      return { questions: questions.filter(({ id }) => missed.has(id)) };
    },
  },

  itemsOf: ({ questions }) => ({ kind: 'questions', items: questions.map(asPackQuestion) }),
};

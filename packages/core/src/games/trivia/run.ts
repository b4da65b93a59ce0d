// One seat's way through its questions.
import { at } from '../../kit/lists.ts';
import type { Answer, AnyQuestion } from '../../kit/question.ts';
import { isRight } from '../../questions/marking.ts';
import { shownOf } from '../../questions/notation.ts';
import type { TriviaView } from './types.ts';

export interface Run extends Pick<TriviaView, 'total' | 'done' | 'run' | 'answered'> {
  readonly questions: readonly AnyQuestion[];
}

export function startRun(questions: readonly AnyQuestion[], total = questions.length): Run {
  return { questions, total, done: 0, run: 0, answered: [] };
}

export function isFinished({ questions, done }: Run): boolean {
  return done === questions.length;
}

/** `null` is no answer in time. */
export function answering(before: Run, chosen: Answer | null, practice: boolean): Run {
  const { questions, done, run, answered } = before;
  const question = at(questions, done);
  const right = isRight(question, chosen);
  // Practice keeps the misses and the latest answer, so only that one can have been right.
  const kept = practice && answered.at(-1)?.right ? answered.slice(0, -1) : answered;
  return {
    ...before,
    done: done + 1,
    run: run + Number(right),
    answered: [...kept, { ...question, chosen, right }],
  };
}

/** Not its id: that of a pack's question is made from its options in the order of the file. */
export function cardOf(
  asked: AnyQuestion,
): Pick<TriviaView, 'type' | 'question' | 'answers' | 'category' | 'difficulty'> {
  const { question, category, difficulty, picture, spoken, answers } = asked;
  return {
    question,
    ...shownOf(asked),
    category,
    difficulty,
    ...(picture && { picture }),
    ...(spoken && { speech: { text: at(answers, 0), language: spoken } }),
  };
}

/**
 * Whether a board has a question to show. In a duel it has only the scores for a spectator, for a
 * player who waits for the rival to finish, and where a resignation has cut a run short.
 */
export function showsQuestion({ duel, done, total, over }: TriviaView, paused: boolean): boolean {
  return !duel || (duel.seat !== null && (paused || over === (done === total)));
}

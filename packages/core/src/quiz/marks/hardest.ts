import { at } from '../../kit/lists.ts';
import type { PackKey, PackQuestion } from '../../kit/question.ts';
import { ANSWER_COUNTS } from '../../questions/limits.ts';
import type { QuizReport, ReportedQuestion } from '../report.ts';
import { solutionOf } from '../room/spread.ts';
import { marksMessages } from './messages.ts';
import { mostMissed } from './questions.ts';

const USUAL_COUNT = 10;

function packKeyOf(question: ReportedQuestion): PackKey {
  const { key } = solutionOf(question);
  if (key.type === 'order')
    return { type: key.type, answers: key.correct.map((index) => at(key.answers, index)) };
  if (key.type !== 'typed') return key;
  const accepted = question.given.filter((row) => row.accepted).map((row) => row.given);
  const [, most] = ANSWER_COUNTS.typed;
  return { ...key, answers: [...new Set([...key.answers, ...accepted])].slice(0, most) };
}

function packItemOf(asked: ReportedQuestion, keepsLimit: boolean): PackQuestion {
  const { question, picture, seconds, points, keepOrder, spoken } = asked;
  return {
    ...packKeyOf(asked),
    // A dictated word needs no clue, but a pack's question needs a text.
    question: question.trim() === '' && spoken ? marksMessages[spoken].dictated : question,
    ...(picture && { picture }),
    ...(keepsLimit && seconds !== undefined && { seconds }),
    ...(points !== undefined && { points }),
    ...(keepOrder !== undefined && { keepOrder }),
    ...(spoken && { spoken }),
    category: asked.category || null,
    difficulty: asked.difficulty,
    explanation: asked.explanation || null,
  };
}

/**
 * Up to `count` of the questions that someone missed, the hardest first, as the items of a new pack.
 * Typed answers that the host accepted are right in it too.
 */
export function hardestQuestions(report: QuizReport, count = USUAL_COUNT): PackQuestion[] {
  // A limit that every question had was the quiz's, and must not bind the next one.
  const keepsLimit = new Set(report.questions.map(({ seconds }) => seconds)).size > 1;
  return mostMissed(report)
    .filter(({ right, outOf }) => right < outOf)
    .slice(0, count)
    .map(({ question }) => packItemOf(question, keepsLimit));
}

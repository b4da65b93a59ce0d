// How each question of a report went.
import type { Language } from '../../kit/messages.ts';
import type { Prompt } from '../../kit/question.ts';
import { readableMaths } from '../../questions/maths.ts';
import { describeGiven } from '../given.ts';
import type { QuizReport, ReportedQuestion } from '../report.ts';
import { marksMessages } from './messages.ts';

/** How a question went. */
export interface QuestionResult {
  /** From 1, in the order of asking. */
  readonly number: number;
  readonly question: ReportedQuestion;
  /** How many got it right, and of how many: everyone, or those who have answered while it is open. */
  readonly right: number;
  readonly outOf: number;
  /** The same in whole per cent. `null` if it is not marked, or is out of nobody. */
  readonly percent: number | null;
  /** The commonest wrong answer in words, and how many gave it. */
  readonly wrong: { readonly answer: string; readonly count: number } | null;
}

/** A marked question, and how it went. */
export interface MissedQuestion extends QuestionResult {
  readonly percent: number;
}

/** What a question asks, as plain text on one line. */
export function describeAsked({ question, spoken }: Prompt, language: Language): string {
  const text = readableMaths(question).replace(/\s+/g, ' ').trim();
  return text === '' && spoken ? marksMessages[language].dictated : text;
}

/** Every question of a report, in the order of asking. */
export function questionResults({ players, questions }: QuizReport): QuestionResult[] {
  return questions.map((question, index) => {
    const { marked, open, answered, right, given } = question;
    const outOf = open ? answered : players.length;
    const wrong = given.find((row) => row.right === false);
    return {
      number: index + 1,
      question,
      right,
      outOf,
      percent: marked && outOf > 0 ? Math.round((100 * right) / outOf) : null,
      wrong: wrong ? { answer: describeGiven(question, wrong.given), count: wrong.count } : null,
    };
  });
}

/** The marked questions, the most missed first. Not answering is a miss, once a question has closed. */
export function mostMissed(report: QuizReport): MissedQuestion[] {
  return questionResults(report)
    .filter((result): result is MissedQuestion => result.percent !== null)
    .sort((a, b) => a.right / a.outOf - b.right / b.outOf);
}

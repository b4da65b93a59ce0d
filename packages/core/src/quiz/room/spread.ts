// What the players answered to one question, without their names.
import type { AnswerKey, AnyQuestion } from '../../kit/question.ts';
import { answerLetter } from '../../questions/notation.ts';
import { answerKey } from '../../questions/typed.ts';
import type { Reveal, Solution, SpreadRow } from '../view.ts';
import { isGivenRight } from './scoring.ts';
import { type Given, playersOf, questionAt, type QuizState } from './state.ts';

const MOST_ROWS = 8;

export function answersTo(state: QuizState, index: number): Given[] {
  return playersOf(state).flatMap(({ answers }) => answers[index] ?? []);
}

/** The answers that were given, the commonest first. Those that differ only in their typing are one. */
export function groupAnswers(question: AnyQuestion, answers: readonly Given[]): SpreadRow[] {
  const keys = new Map<string, string>();
  const keyOf = (given: string): string => {
    if (question.type !== 'typed') return given;
    const key = keys.get(given) ?? answerKey(given, question.exact);
    keys.set(given, key);
    return key;
  };
  const groups = new Map<string, { first: Given; count: number }>();
  for (const answer of answers) {
    const key = `${answer.right}/${answer.accepted}/${keyOf(answer.given)}`;
    const { first = answer, count = 0 } = groups.get(key) ?? {};
    groups.set(key, { first, count: count + 1 });
  }
  return Array.from(groups.values(), ({ first: { given, right, accepted }, count }) => ({
    given,
    count,
    right: question.type === 'poll' ? null : right || accepted,
    ...(accepted && !right && { accepted }),
  })).sort((a, b) => b.count - a.count);
}

function spreadOf(question: AnyQuestion, answers: readonly Given[]): SpreadRow[] {
  if (question.type === 'typed' || question.type === 'number' || question.type === 'order') {
    const fit = answers.filter(({ rude }) => !rude);
    return groupAnswers(question, fit).slice(0, MOST_ROWS);
  }
  return question.answers.map((_, option) => {
    const letter = answerLetter(option);
    return {
      given: letter,
      count: answers.filter(({ given }) => given.includes(letter)).length,
      right: question.type === 'poll' ? null : [question.correct].flat().includes(option),
    };
  });
}

function keyOf(question: AnyQuestion): AnswerKey {
  const { answers } = question;
  switch (question.type) {
    case 'typed':
      return { type: question.type, answers, exact: question.exact };
    case 'number':
      return { type: question.type, answers, tolerance: question.tolerance };
    case 'poll':
      return { type: question.type, answers };
    case 'several':
    case 'order':
      return { type: question.type, answers, correct: question.correct };
    default:
      return { type: 'choice', answers, correct: question.correct };
  }
}

export function solutionOf(question: AnyQuestion): Solution {
  return { key: keyOf(question), explanation: question.explanation };
}

export function revealOf(state: QuizState): Reveal {
  const question = questionAt(state, state.asked - 1);
  const answers = answersTo(state, state.asked - 1);
  return {
    ...solutionOf(question),
    spread: spreadOf(question, answers),
    answered: answers.length,
    right: answers.filter(isGivenRight).length,
  };
}

import type { Answer, AnswerKey } from '../kit/question.ts';
import { describeAnswer, readAnswer, shownOf } from '../questions/notation.ts';

/** The answer that a `given` of a view or a report stands for. Nothing, if it fits no option. */
export function readGiven(key: AnswerKey, given: string): Answer | undefined {
  const answer = readAnswer(given, shownOf(key));
  return answer.ok ? answer.value : undefined;
}

/** The same in its own words: "Lima" for `B`. */
export function describeGiven(key: AnswerKey, given: string): string {
  const answer = readGiven(key, given) ?? given;
  return typeof answer === 'string' ? given : describeAnswer(key, answer);
}

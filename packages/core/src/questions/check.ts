import { at } from '../kit/lists.ts';
import type { PackQuestion } from '../kit/question.ts';
import { ANSWER_COUNTS } from './limits.ts';
import { numberReadings } from './numbers.ts';

/** Why a question that someone wrote cannot be played. */
export type QuestionFault =
  | 'no-question'
  | 'too-few-options'
  | 'too-many-options'
  | 'repeated-option'
  | 'no-right-answer'
  | 'unknown-right-answer'
  | 'not-a-number';

/** The first thing to mend in a question, if any. The readers and the editor both go by it. */
export function findQuestionFault(item: PackQuestion): QuestionFault | undefined {
  const { type = 'choice', question, answers } = item;
  const [min, max] = ANSWER_COUNTS[type];
  const isTyped = type === 'typed' || type === 'number';
  if (question.trim() === '') return 'no-question';
  if (answers.length < min || answers.some((answer) => answer.trim() === ''))
    return isTyped ? 'no-right-answer' : 'too-few-options';
  if (answers.length > max) return 'too-many-options';
  if (!isTyped && new Set(answers).size < answers.length) return 'repeated-option';
  if (item.type === 'number') {
    const isSound = Number.isFinite(item.tolerance) && item.tolerance >= 0;
    return isSound && numberReadings(at(answers, 0)).length > 0 ? undefined : 'not-a-number';
  }
  if (!('correct' in item)) return undefined;
  const right = [item.correct].flat();
  if (right.length === 0) return 'no-right-answer';
  const isKnown = right.every((index, place) => index in answers && right.indexOf(index) === place);
  return isKnown ? undefined : 'unknown-right-answer';
}

import { at } from '../kit/lists.ts';
import type { Answer, AnswerKey } from '../kit/question.ts';
import { describeAnswer } from './notation.ts';
import { isWithin, numberReadings } from './numbers.ts';
import { matchesTyped } from './typed.ts';

/** Whether an answer is right. No answer to a poll is, and nor is `null`, for none in time. */
export function isRight(key: AnswerKey, answer: Answer | null): boolean {
  switch (key.type) {
    case undefined:
    case 'choice':
      return answer === key.correct;
    case 'several':
      return (
        Array.isArray(answer) &&
        answer.length === key.correct.length &&
        key.correct.every((index) => answer.includes(index))
      );
    case 'order':
      return Array.isArray(answer) && answer.join() === key.correct.join();
    case 'typed':
      return (
        typeof answer === 'string' &&
        key.answers.some((accepted) => matchesTyped(answer, accepted, key.exact))
      );
    case 'number': {
      const [value = NaN] = numberReadings(at(key.answers, 0));
      return (
        typeof answer === 'string' &&
        numberReadings(answer).some((given) => isWithin(given, value, key.tolerance))
      );
    }
    case 'poll':
      return false;
  }
}

/** The right answer, or the first of those accepted. A poll has none. */
export function rightAnswer(key: AnswerKey): Answer | null {
  if (key.type === 'poll') return null;
  return key.type === 'typed' || key.type === 'number' ? at(key.answers, 0) : key.correct;
}

/** The right answer in its own words. */
export function describeRight(key: AnswerKey): string {
  const margin = key.type === 'number' && key.tolerance > 0;
  const answer = describeAnswer(key, rightAnswer(key) ?? '');
  if (!margin) return answer;
  const tolerance = String(key.tolerance);
  return `${answer} (± ${answer.includes(',') ? tolerance.replace('.', ',') : tolerance})`;
}

import { readableMaths } from '../../questions/maths.ts';
import { rightAnswer } from '../../questions/marking.ts';
import { describeAnswer } from '../../questions/notation.ts';
import type { Answered, TriviaView } from './types.ts';

/** The right answer in its own words. */
export function describeRight(question: Answered): string {
  const margin = question.type === 'number' && question.tolerance > 0;
  const answer = describeAnswer(question, rightAnswer(question) ?? '');
  if (!margin) return answer;
  const tolerance = String(question.tolerance);
  return `${answer} (± ${answer.includes(',') ? tolerance.replace('.', ',') : tolerance})`;
}

/** A question on one line, as plain text. */
export function describeQuestion({ question }: Answered): string {
  return readableMaths(question).replace(/\s+/g, ' ');
}

/** Each question missed in a game for a score, with its answer. The same in both languages. */
export function misses({ lives, answered }: TriviaView): string[] {
  return answered
    .filter(({ right }) => lives === null && !right)
    .map((missed) => {
      const asked = describeQuestion(missed);
      // A dash before the answer could be read as a minus sign.
      return `${asked}${/(?:^|[?!.:=…])$/.test(asked) ? '' : ':'} ${describeRight(missed)}`.trim();
    });
}

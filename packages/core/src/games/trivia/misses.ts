import { readableMaths } from '../../questions/maths.ts';
import { describeRight } from '../../questions/marking.ts';
import type { Answered, TriviaView } from './types.ts';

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

import { readableMaths } from '../../questions/maths.ts';
import { describeRight } from '../../questions/marking.ts';
import type { Answered, TriviaView } from './types.ts';

/** A question on one line, as plain text, ended so that more can follow it. */
export function describeQuestion({ question }: Answered): string {
  const asked = readableMaths(question).replace(/\s+/g, ' ');
  // A dash before an answer could be read as a minus sign.
  return /(?:^|[?!.:=…])$/.test(asked) ? asked : `${asked}:`;
}

/** Each question missed in a game for a score, with its answer. The same in both languages. */
export function misses({ lives, answered }: TriviaView): string[] {
  return answered
    .filter(({ right }) => lives === null && !right)
    .map((missed) => `${describeQuestion(missed)} ${describeRight(missed)}`.trim());
}

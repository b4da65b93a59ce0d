import { range } from '../../../kit/lists.ts';
import { localise } from '../../../kit/messages.ts';
import { ok } from '../../../kit/result.ts';
import { type Advice, type Solver, unreadable } from '../../../kit/solver.ts';
import { listing } from '../listing.ts';
import { codeProblem, DIGITS, readPegs } from '../pegs.ts';
import { spaceOf } from '../search/space.ts';
import type { MastermindTypes, Row, Size } from '../types.ts';
import { hintAfter } from './hint.ts';
import { mastermindCoachMessages, type Rule } from './messages.ts';

type Options = Pick<MastermindTypes['options'], 'pegs' | 'colors' | 'repeats'>;

const { pegs, colors, repeats } = listing.options.fields;

function possibleMarks(holes: number): Advice['replies'] {
  return range(holes + 1).flatMap((blacks) =>
    // With all but one in place, the last peg has nowhere else to be.
    range(blacks === holes - 1 ? 1 : holes - blacks + 1).map((whites) => ({
      reply: `${blacks},${whites}`,
      label: localise((language) => mastermindCoachMessages[language].marks(blacks, whites)),
      marks: { blacks, whites },
    })),
  );
}

function exampleGuess({ pegs: holes, repeats: mayRepeat }: Size): string {
  return (mayRepeat ? '112212' : DIGITS).slice(0, holes);
}

function brokenRule(
  { guess, blacks, whites }: Row & { guess: string },
  size: Size,
): Rule | undefined {
  if (guess.length !== size.pegs) return 'pegs';
  const problem = codeProblem(guess, size);
  if (problem) return problem.code === 'color-repeated' ? 'repeats' : 'colors';
  return blacks + whites > size.pegs ? 'marks' : undefined;
}

export const solver: Solver<MastermindTypes, Options, Row> = {
  options: {
    fields: { pegs, colors, repeats },
    conflict: (size) =>
      listing.options.conflict?.({ ...size, role: 'guesser', first: 'me', rows: 1, seconds: null }),
  },
  notation: (size) =>
    localise((language) => mastermindCoachMessages[language].notation(exampleGuess(size))),

  read(move, reply, { options }) {
    const guess = readPegs(move);
    const [, blacks, whites] = (/^(\d)[ ,/-]*(\d)$/.exec(reply) ?? []).map(Number);
    if (blacks === undefined || whites === undefined || !/^\d+$/.test(guess)) return unreadable();
    const row = { guess, blacks, whites };
    const rule = brokenRule(row, options);
    return rule
      ? unreadable(localise((language) => mastermindCoachMessages[language].rules[rule](options)))
      : ok(row);
  },

  agree: (rows, { options }) => spaceOf(options).hasFitting(rows),

  async advise(rows, { options }) {
    const { suggestion: best, ...hint } = await hintAfter(options, rows);
    const broken = rows.some(({ blacks }) => blacks === options.pegs);
    const leg = {
      decoder: 0,
      rows,
      code: broken ? best : null,
      score: broken ? rows.length : null,
    } as const;
    const board = { seat: 0, rows: rows.length + Number(!broken), seconds: null } as const;
    const view = { ...options, ...board, legs: [leg], leg: 0, setting: false };
    if (!broken) return { ...hint, best, view, replies: possibleMarks(options.pegs) };
    return {
      ...hint,
      view,
      replies: [],
      best: null,
      text: localise((language) => [mastermindCoachMessages[language].broken(best)]),
    };
  },
};

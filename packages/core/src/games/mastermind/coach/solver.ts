import { range } from '../../../kit/lists.ts';
import { localise } from '../../../kit/messages.ts';
import type { Advice, Solver } from '../../../kit/solver.ts';
import { listing } from '../listing.ts';
import { codeProblem, readPegs } from '../pegs.ts';
import { spaceOf } from '../search/space.ts';
import type { MastermindTypes, Row } from '../types.ts';
import { hintAfter } from './hint.ts';
import { texts } from './messages.ts';

type Options = Pick<MastermindTypes['options'], 'pegs' | 'colors' | 'repeats'>;

const { pegs, colors, repeats } = listing.options.fields;

function possibleMarks(holes: number): Advice['replies'] {
  return range(holes + 1).flatMap((blacks) =>
    // With all but one in place, the last peg has nowhere else to be.
    range(blacks === holes - 1 ? 1 : holes - blacks + 1).map((whites) => ({
      reply: `${blacks},${whites}`,
      label: localise((language) => texts[language].marks(blacks, whites)),
      marks: { blacks, whites },
    })),
  );
}

export const solver: Solver<MastermindTypes, Options, Row> = {
  options: {
    fields: { pegs, colors, repeats },
    conflict: (size) =>
      listing.options.conflict?.({ ...size, role: 'guesser', first: 'me', rows: 1, seconds: null }),
  },
  notation: localise((language) => texts[language].notation),

  read(move, reply, { options }) {
    const guess = readPegs(move);
    const [, blacks, whites] = (/^(\d)[ ,/-]*(\d)$/.exec(reply) ?? []).map(Number);
    if (blacks === undefined || whites === undefined || codeProblem(guess, options))
      return undefined;
    return blacks + whites <= options.pegs ? { guess, blacks, whites } : undefined;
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
      text: localise((language) => [texts[language].broken(best)]),
    };
  },
};

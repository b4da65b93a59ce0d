import type { Sharing } from '../../kit/sharing.ts';
import type { MastermindTypes } from './types.ts';

export const sharing: Sharing<MastermindTypes> = {
  write({ legs, seat, colors, repeats, rows }) {
    const code = (legs.find(({ decoder }) => decoder === seat) ?? legs[0])?.code;
    return code ? [code, String(colors), String(rows), repeats ? '' : 'n'] : undefined;
  },
  read: ([code = '', colors, rows, noRepeats]) => ({
    options: { role: 'guesser', pegs: code.length, colors, rows, repeats: !noRepeats },
    deal: { first: 0, code },
  }),
};

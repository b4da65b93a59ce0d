import type { BotContext, Strategies, Strategy } from '../../../kit/bot.ts';
import { at } from '../../../kit/lists.ts';
import { randomCode } from '../pegs.ts';
import { pack, unpack } from '../score.ts';
import { spaceOf } from '../search/space.ts';
import type { MastermindTypes, Row, Size } from '../types.ts';
import { masterGuess } from './master.ts';

type Context = BotContext<MastermindTypes>;
type Decoder = (size: Size, rows: readonly Row[]) => string | Promise<string>;

/** Guesses any untried code that fits the last `span` rows. */
function fittingLastRows(span: number, { random }: Context): Decoder {
  return (size, rows) => {
    const space = spaceOf(size);
    const tried = rows.map(({ guess }) => (guess === null ? null : pack(guess)));
    const codes = space.peekFitting(rows.slice(-span));
    let count = 0;
    for (const id of codes)
      if (!tried.includes(space.codeAt(id))) codes[count++] = space.codeAt(id);
    return unpack(random.pick(codes.subarray(0, count).sort()), size.pegs);
  };
}

function strategyOf(decode: Decoder, { random }: Context): Strategy<MastermindTypes> {
  return (view) =>
    view.setting ? randomCode(view, random) : decode(view, at(view.legs, view.leg).rows);
}

export const strategies: Strategies<MastermindTypes> = {
  easy: (context) => strategyOf(fittingLastRows(2, context), context),
  normal: (context) => strategyOf(fittingLastRows(Infinity, context), context),
  master(context) {
    const seed = context.seed ?? context.random.token(12);
    return strategyOf((size, rows) => masterGuess(size, rows, seed), context);
  },
};

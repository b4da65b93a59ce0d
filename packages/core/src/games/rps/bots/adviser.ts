import { at, best, range } from '../../../kit/lists.ts';
import type { Random } from '../../../kit/random.ts';
import { rivalOf } from '../../../kit/seats.ts';
import type { Round, RpsView, Throw, Variant } from '../types.ts';
import { WHEELS } from '../wheel.ts';

/** Watches a match round by round, as places on the wheel. It draws on no luck of its own. */
export interface Adviser {
  observe(theirs: number, mine: number): void;
  /** How good a throw looks for the coming round. Luck chooses among the best. */
  rate(thrown: number): number;
}

/** How many of the latest rounds must agree for a view to count as more of the same match. */
const CHECKED = 32;

/** What a view's match looked like after so many rounds, in brief. */
function fingerprint({ variant, seat, rounds }: RpsView, count: number): string {
  const latest = rounds.slice(Math.max(0, count - CHECKED), count);
  return latest.reduce(
    (text, { throws }: Round) => text + throws[0] + throws[1],
    variant + String(seat),
  );
}

/** Plays by an adviser, showing it only the rounds that it has not seen. */
export function following(
  create: (variant: Variant) => Adviser,
  random: Random,
): (view: RpsView) => Throw {
  let known: { adviser: Adviser; count: number; print: string } | undefined;
  return (view) => {
    const { variant, rounds, seat } = view;
    const wheel = WHEELS[variant];
    const { adviser, count } =
      known && known.count <= rounds.length && known.print === fingerprint(view, known.count)
        ? known
        : { adviser: create(variant), count: 0 };
    for (const { throws } of rounds.slice(count)) {
      adviser.observe(wheel.indexOf(throws[rivalOf(seat)]), wheel.indexOf(throws[seat]));
    }
    known = { adviser, count: rounds.length, print: fingerprint(view, rounds.length) };
    return at(wheel, random.pick(best(range(wheel.length), (thrown) => adviser.rate(thrown))));
  };
}

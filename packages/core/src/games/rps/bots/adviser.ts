import { best } from '../../../kit/lists.ts';
import type { Random } from '../../../kit/random.ts';
import { rivalOf, SEATS } from '../../../kit/seats.ts';
import type { Round, RpsView, Throw, Variant } from '../types.ts';
import { THROW_CYCLES } from '../throw-cycle.ts';

/** Observes a match round by round, as places in the throw cycle. It is deterministic. */
export interface Adviser {
  observe(theirs: number, mine: number): void;
  /** How good a throw looks for the next round. Ties are broken at random. */
  rate(thrown: number): number;
}

/** An adviser, and enough of the rounds that it has seen to recognise the match again. */
interface Observed extends Pick<RpsView, 'variant' | 'seat'> {
  readonly adviser: Adviser;
  readonly count: number;
  readonly latest: readonly Round[];
}

/** How many of the latest rounds must agree for a view to count as more of the same match. */
const CHECKED = 32;

function continues({ variant, seat, rounds }: RpsView, observed: Observed): boolean {
  const first = observed.count - observed.latest.length;
  return (
    variant === observed.variant &&
    seat === observed.seat &&
    observed.latest.every(({ throws }, index) =>
      SEATS.every((each) => throws[each] === rounds[first + index]?.throws[each]),
    )
  );
}

/** Plays by an adviser, showing it only the rounds that it has not seen. */
export function playByAdviser(
  create: (variant: Variant) => Adviser,
  random: Random,
): (view: RpsView) => Throw {
  let observed: Observed | undefined;
  return (view) => {
    const { variant, rounds, seat } = view;
    const cycle = THROW_CYCLES[variant];
    const { adviser, count } =
      observed && continues(view, observed) ? observed : { adviser: create(variant), count: 0 };
    for (const { throws } of rounds.slice(count)) {
      adviser.observe(cycle.indexOf(throws[rivalOf(seat)]), cycle.indexOf(throws[seat]));
    }
    observed = { variant, seat, adviser, count: rounds.length, latest: rounds.slice(-CHECKED) };
    return random.pick(best(cycle, (thrown) => adviser.rate(cycle.indexOf(thrown))));
  };
}

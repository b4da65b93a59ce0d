import { best } from '../../../kit/lists.ts';
import type { Random } from '../../../kit/random.ts';
import { rivalOf, SEATS } from '../../../kit/seats.ts';
import type { Round, RpsView, Throw, Variant } from '../types.ts';
import { WHEELS } from '../wheel.ts';

/** Watches a match round by round, as places on the wheel. It draws on no luck of its own. */
export interface Adviser {
  observe(theirs: number, mine: number): void;
  /** How good a throw looks for the coming round. Luck chooses among the best. */
  rate(thrown: number): number;
}

/** An adviser, and enough of what it has watched to know the match again. */
interface Watch extends Pick<RpsView, 'variant' | 'seat'> {
  readonly adviser: Adviser;
  readonly count: number;
  readonly latest: readonly Round[];
}

/** How many of the latest rounds must agree for a view to count as more of the same match. */
const CHECKED = 32;

function continues({ variant, seat, rounds }: RpsView, watch: Watch): boolean {
  const first = watch.count - watch.latest.length;
  return (
    variant === watch.variant &&
    seat === watch.seat &&
    watch.latest.every(({ throws }, index) =>
      SEATS.every((each) => throws[each] === rounds[first + index]?.throws[each]),
    )
  );
}

/** Plays by an adviser, showing it only the rounds that it has not seen. */
export function following(
  create: (variant: Variant) => Adviser,
  random: Random,
): (view: RpsView) => Throw {
  let watch: Watch | undefined;
  return (view) => {
    const { variant, rounds, seat } = view;
    const wheel = WHEELS[variant];
    const { adviser, count } =
      watch && continues(view, watch) ? watch : { adviser: create(variant), count: 0 };
    for (const { throws } of rounds.slice(count)) {
      adviser.observe(wheel.indexOf(throws[rivalOf(seat)]), wheel.indexOf(throws[seat]));
    }
    watch = { variant, seat, adviser, count: rounds.length, latest: rounds.slice(-CHECKED) };
    return random.pick(best(wheel, (thrown) => adviser.rate(wheel.indexOf(thrown))));
  };
}

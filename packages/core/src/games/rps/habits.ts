import type { Seat } from '../../kit/seats.ts';
import type { Habits, Round, Throw, Variant } from './types.ts';

/** The key of the throws that follow one's own throw with its result, or else open a match. */
export function situation(
  variant: Variant,
  last?: readonly [thrown: Throw, result: 'win' | 'tie' | 'loss'],
): string {
  return last ? `${variant} ${last[0]} ${last[1]}` : `${variant} opening`;
}

/** What a throw may depend on: nothing at all, and the thrower's last throw with its result. */
function situations(variant: Variant, last: Round | undefined, seat: Seat): string[] {
  if (!last) return [variant, situation(variant)];
  const result = last.winner === null ? 'tie' : last.winner === seat ? 'win' : 'loss';
  return [variant, situation(variant, [last.throws[seat], result])];
}

/** Adds one seat's throws in these rounds to what is known of them. */
export function countHabits(
  known: Habits,
  variant: Variant,
  rounds: readonly Round[],
  seat: Seat,
): Habits {
  const habits: Record<string, Partial<Record<Throw, number>>> = { ...known };
  rounds.forEach(({ throws }, index) => {
    const thrown = throws[seat];
    for (const key of situations(variant, rounds[index - 1], seat)) {
      const counts = habits[key];
      habits[key] = { ...counts, [thrown]: (counts?.[thrown] ?? 0) + 1 };
    }
  });
  return habits;
}

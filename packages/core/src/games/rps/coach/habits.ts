import { sum } from '../../../kit/figures.ts';
import { range } from '../../../kit/lists.ts';
import { THROWS } from '../throws.ts';
import type { Habits, Throw, Variant } from '../types.ts';

/** Fewer throws than this in a situation say nothing, however they fall. */
const FEWEST_THROWS = 10;
/** The most that a random thrower risks being credited with any habit at all. */
const FALSE_ALARM = 0.05;

export type Result = 'win' | 'loss' | 'tie';

/** Something that a player does, and how often, out of the times that they could have. */
export type Habit = { readonly times: number; readonly of: number; readonly byChance: number } & (
  | { readonly kind: 'favours' | 'opens'; readonly thrown: Throw }
  | { readonly kind: 'stays' | 'switches'; readonly after: Result }
  | { readonly kind: 'follows'; readonly thrown: Throw; readonly previous: Throw }
);

/** The chance of doing it at least this often at random. */
function binomialTail({ times, of, byChance }: Habit): number {
  // In logarithms, as the first term of a long record is too small for a number.
  let term = of * Math.log(1 - byChance);
  let total = 0;
  for (const count of range(of + 1)) {
    if (count >= times) total += Math.exp(term);
    term += Math.log(((of - count) * byChance) / ((count + 1) * (1 - byChance)));
  }
  return total;
}

function candidates(known: Habits, variant: Variant): Habit[] {
  const choices = THROWS[variant];
  const results: Result[] = ['win', 'loss', 'tie'];
  const byChance = 1 / choices.length;
  const count = (situations: readonly string[], throws: readonly Throw[]): number =>
    sum(situations.flatMap((situation) => throws.map((thrown) => known[situation]?.[thrown] ?? 0)));
  const rate = (
    thrown: Throw,
    situations: readonly string[],
  ): Pick<Habit, 'times' | 'of' | 'byChance'> => ({
    times: count(situations, [thrown]),
    of: count(situations, choices),
    byChance,
  });
  const following = (previous: Throw, after: Result): string => `${variant} ${previous} ${after}`;

  return [
    ...choices.flatMap((thrown): Habit[] => [
      { kind: 'favours', thrown, ...rate(thrown, [variant]) },
      { kind: 'opens', thrown, ...rate(thrown, [`${variant} opening`]) },
    ]),
    ...results.flatMap((after): Habit[] => {
      const rates = choices.map((thrown) => rate(thrown, [following(thrown, after)]));
      const [times, of] = [sum(rates.map((each) => each.times)), sum(rates.map((each) => each.of))];
      return [
        { kind: 'stays', after, times, of, byChance },
        { kind: 'switches', after, times: of - times, of, byChance: 1 - byChance },
      ];
    }),
    ...choices.flatMap((previous) =>
      choices
        .filter((thrown) => thrown !== previous)
        .map((thrown): Habit => ({
          kind: 'follows',
          thrown,
          previous,
          ...rate(
            thrown,
            results.map((after) => following(previous, after)),
          ),
        })),
    ),
  ];
}

/** The habits that chance will not explain, the plainest first. */
export function evidentHabits(known: Habits, variant: Variant): Habit[] {
  const all = candidates(known, variant);
  return (
    all
      .filter(({ of }) => of >= FEWEST_THROWS)
      // Habits are told in tenths, where a slight lean would read just like chance.
      .filter(
        ({ times, of, byChance }) => Math.round((10 * times) / of) > Math.round(10 * byChance),
      )
      .map((habit) => ({ habit, chance: binomialTail(habit) }))
      // Each of many questions must clear a higher bar, or one would pass by luck.
      .filter(({ chance }) => chance < FALSE_ALARM / all.length)
      .sort((a, b) => a.chance - b.chance)
      .map(({ habit }) => habit)
  );
}

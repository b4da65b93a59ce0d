import type { Coach } from '../../../kit/coach.ts';
import { same, sum } from '../../../kit/figures.ts';
import { type Language, localise } from '../../../kit/messages.ts';
import { capitalise } from '../../../kit/text.ts';
import { countHabits } from '../habits.ts';
import { throwName } from '../phrases.ts';
import type { RpsTypes } from '../types.ts';
import { evidentHabits, type Habit } from './habits.ts';
import { rpsCoachMessages } from './messages.ts';

const MOST_TOLD = 4;
/** With fewer throws than this, finding no habit is no sign that there is none. */
const ENOUGH_THROWS = 60;

function describeHabit(habit: Habit, language: Language): string {
  const text = rpsCoachMessages[language];
  switch (habit.kind) {
    case 'favours':
    case 'opens':
      return text[habit.kind](throwName(habit.thrown, language));
    case 'stays':
    case 'switches':
      return `${text.after[habit.after]} ${text[habit.kind]}`;
    case 'follows':
      return text.follows(throwName(habit.previous, language), throwName(habit.thrown, language));
  }
}

function describeWithRate(habit: Habit, language: Language): string {
  const { times, of, byChance } = habit;
  const rate = rpsCoachMessages[language].rate(
    Math.round((10 * times) / of),
    Math.round(10 * byChance),
  );
  return `${describeHabit(habit, language)} ${rate}`;
}

/** Points out a player's habits. It rates no throw. */
export const coach: Coach<RpsTypes> = {
  rates: false,

  analyse(_turns, { last: { variant, choices, rounds, seat }, memory }) {
    const inThisGame = countHabits({}, variant, rounds, seat);
    const known = memory?.habits ?? inThisGame;
    const throws = sum(choices.map((thrown) => known[variant]?.[thrown] ?? 0));
    const habits = evidentHabits(known, variant);
    const counts = choices.map((thrown) => ({ thrown, count: inThisGame[variant]?.[thrown] ?? 0 }));
    const most = Math.max(1, ...counts.map(({ count }) => count));
    return {
      notes: [],
      summary: localise((language) => {
        const { basis, tooFew, none } = rpsCoachMessages[language];
        if (habits.length === 0) return [(throws < ENOUGH_THROWS ? tooFew : none)(throws)];
        return [
          ...habits.slice(0, MOST_TOLD).map((habit) => describeWithRate(habit, language)),
          basis(throws),
        ];
      }),
      chart: {
        title: localise((language) => rpsCoachMessages[language].chart),
        bars: counts.map(({ thrown, count }) => ({
          label: localise((language) => capitalise(throwName(thrown, language))),
          size: count / most,
          caption: same(count),
        })),
      },
      facts: { throws, habits },
    };
  },
};

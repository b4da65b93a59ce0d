import type { Coach } from '../../../kit/coach.ts';
import { same, sum } from '../../../kit/figures.ts';
import { type Language, localise } from '../../../kit/messages.ts';
import { capitalise } from '../../../kit/text.ts';
import { countHabits } from '../habits.ts';
import { throwName } from '../phrases.ts';
import type { RpsTypes } from '../types.ts';
import { evidentHabits, type Habit } from './habits.ts';

const MOST_TOLD = 4;
/** With fewer throws than this, finding no habit is no sign that there is none. */
const ENOUGH = 60;

const TEXTS = {
  es: {
    after: { win: 'Tras ganar', loss: 'Tras perder', tie: 'Tras empatar' },
    favours: (thrown: string): string => `Sacas ${thrown}`,
    opens: (thrown: string): string => `Empiezas con ${thrown}`,
    stays: 'repites',
    switches: 'cambias',
    follows: (previous: string, thrown: string): string => `Después de ${previous} sacas ${thrown}`,
    rate: (tenths: number, chance: number): string =>
      `${tenths} de cada 10 veces (al azar serían ${chance}).`,
    basis: (throws: number): string => `Según tus ${throws} jugadas en esta variante.`,
    tooFew: (throws: number): string =>
      `Con ${throws} ${throws === 1 ? 'jugada' : 'jugadas'} aún no se distingue una costumbre de la casualidad.`,
    none: (throws: number): string =>
      `En ${throws} jugadas no asoma ninguna costumbre: no es fácil leerte.`,
    chart: 'Lo que sacaste en esta partida',
  },
  en: {
    after: { win: 'After a win', loss: 'After a loss', tie: 'After a tie' },
    favours: (thrown: string): string => `You throw ${thrown}`,
    opens: (thrown: string): string => `You open with ${thrown}`,
    stays: 'you stay with your throw',
    switches: 'you switch',
    follows: (previous: string, thrown: string): string => `After ${previous} you throw ${thrown}`,
    rate: (tenths: number, chance: number): string =>
      `${tenths} ${tenths === 1 ? 'time' : 'times'} in 10 (chance would give ${chance}).`,
    basis: (throws: number): string => `From your ${throws} throws in this variant.`,
    tooFew: (throws: number): string =>
      `With ${throws} ${throws === 1 ? 'throw' : 'throws'} it is too soon to tell a habit from chance.`,
    none: (throws: number): string => `No habit shows in ${throws} throws: you are hard to read.`,
    chart: 'Your throws in this game',
  },
};

function deed(habit: Habit, language: Language): string {
  const text = TEXTS[language];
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

function tell(habit: Habit, language: Language): string {
  const { times, of, byChance } = habit;
  const rate = TEXTS[language].rate(Math.round((10 * times) / of), Math.round(10 * byChance));
  return `${deed(habit, language)} ${rate}`;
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
        const { basis, tooFew, none } = TEXTS[language];
        if (habits.length === 0) return [(throws < ENOUGH ? tooFew : none)(throws)];
        return [...habits.slice(0, MOST_TOLD).map((habit) => tell(habit, language)), basis(throws)];
      }),
      chart: {
        title: localise((language) => TEXTS[language].chart),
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

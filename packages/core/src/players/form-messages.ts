import type { CalendarDate } from '../kit/calendar.ts';
import type { Language, Localised } from '../kit/messages.ts';
import { ageOn, checkBirthDate, dateInWords } from './birth-date.ts';
import { TOP_LEVEL } from './world.ts';

/** What the registration form says, wherever it is shown. */
export const registrationMessages: Localised<
  Readonly<Record<'dateNotStored' | 'hasPlayed' | 'isNew' | 'isBack' | 'level', string>>
> = {
  es: {
    dateNotStored: 'No se guarda la fecha, solo tu franja de edad.',
    hasPlayed: '¿Has jugado antes a WorldCraft ASCII?',
    isNew: 'No, es mi primera vez',
    isBack: 'Sí, ya he jugado',
    level: `El nivel que alcanzaste (de 1 a ${TOP_LEVEL})`,
  },
  en: {
    dateNotStored: 'The date is not stored, only your age band.',
    hasPlayed: 'Have you played WorldCraft ASCII before?',
    isNew: 'No, this is my first time',
    isBack: 'Yes, I have played before',
    level: `The level that you reached (1 to ${TOP_LEVEL})`,
  },
};

/** A typed birth date in words, which shows up a swapped day and month. Nothing, if it is refused. */
export function echoBirthDate(
  typed: string,
  today: CalendarDate,
  language: Language,
): string | undefined {
  const born = checkBirthDate(typed, today);
  if (!born.ok) return undefined;
  const [date, age] = [dateInWords(born.value, language), ageOn(today, born.value)];
  return {
    es: `Naciste el ${date}: tienes ${age} años.`,
    en: `Born on ${date}: you are ${age}.`,
  }[language];
}

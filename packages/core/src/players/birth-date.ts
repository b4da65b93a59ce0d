import type { CalendarDate } from '../kit/calendar.ts';
import type { Language } from '../kit/messages.ts';
import { type Checked, checked, type Problem, problem } from '../kit/result.ts';
import { registrationMessages } from './form-messages.ts';

export const EARLIEST_YEAR = 1901;
export const MINIMUM_AGE = 12;

export type BirthDateProblem =
  | Problem<'date-format'>
  | Problem<'date-two-digit-year'>
  | Problem<'date-does-not-exist'>
  | Problem<'date-too-early'>
  | Problem<'date-in-future'>
  | Problem<'too-young', { age: number }>;

const DAY_FIRST = /^(?<day>\d\d?)(?<gap>[/.-])(?<month>\d\d?)\k<gap>(?<year>\d\d|\d{4})$/;
const YEAR_FIRST = /^(?<year>\d{4})(?<gap>[/.-])(?<month>\d\d?)\k<gap>(?<day>\d\d?)$/;

function exists({ year, month, day }: CalendarDate): boolean {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

/** Whole years. Someone born on 29 February ages on 1 March in a common year. */
export function ageOn(today: CalendarDate, born: CalendarDate): number {
  const birthdayAhead = (today.month - born.month || today.day - born.day) < 0;
  return today.year - born.year - Number(birthdayAhead);
}

/** Reads DD/MM/YYYY, with slashes, hyphens or dots, or YYYY-MM-DD, and checks the age. */
export function checkBirthDate(
  text: string,
  today: CalendarDate,
): Checked<CalendarDate, BirthDateProblem> {
  const parts = (DAY_FIRST.exec(text.trim()) ?? YEAR_FIRST.exec(text.trim()))?.groups;
  if (!parts) return { ok: false, problems: [problem('date-format', {})] };
  if (parts.year?.length === 2)
    return { ok: false, problems: [problem('date-two-digit-year', {})] };

  const born = { year: Number(parts.year), month: Number(parts.month), day: Number(parts.day) };
  const age = ageOn(today, born);
  const problems: BirthDateProblem[] = [];
  if (!exists(born)) problems.push(problem('date-does-not-exist', {}));
  if (born.year < EARLIEST_YEAR) problems.push(problem('date-too-early', {}));
  if (age < 0) problems.push(problem('date-in-future', {}));
  if (problems.length === 0 && age < MINIMUM_AGE) problems.push(problem('too-young', { age }));
  return checked(born, problems);
}

/** "2 August 1986", so that a swapped day and month is noticed. */
export function dateInWords({ year, month, day }: CalendarDate, language: Language): string {
  const locale = language === 'en' ? 'en-GB' : language;
  return new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }).format(
    Date.UTC(year, month - 1, day),
  );
}

/** A typed birth date in words, which shows up a swapped day and month. Nothing, if it is refused. */
export function echoBirthDate(
  typed: string,
  today: CalendarDate,
  language: Language,
): string | undefined {
  const born = checkBirthDate(typed, today);
  if (!born.ok) return undefined;
  const date = dateInWords(born.value, language);
  return registrationMessages[language].born(date, ageOn(today, born.value));
}

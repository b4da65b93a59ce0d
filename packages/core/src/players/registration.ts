import type { CalendarDate } from '../kit/calendar.ts';
import { type Checked, ok } from '../kit/result.ts';
import { type AliasProblem, checkAlias } from './alias.ts';
import { ageOn, type BirthDateProblem, checkBirthDate } from './birth-date.ts';
import { type CdiaPolicy, type CdiaProblem, checkCdia } from './cdia.ts';
import {
  type AgeBand,
  ageBandOf,
  checkLevel,
  type LevelProblem,
  startingLevel,
  worldOf,
  type WorldPolicy,
} from './world.ts';

/** The answers as they were typed. */
export interface RegistrationForm {
  readonly cdia: string;
  readonly birthDate: string;
  readonly alias: string;
  /** The level reached, or `null` for someone who has not played before. */
  readonly level: string | number | null;
}

/** An accepted form, with the age, level and world that follow from it. */
export interface Registration {
  readonly cdia: string;
  readonly alias: string;
  readonly age: number;
  readonly ageBand: AgeBand;
  readonly hasPlayed: boolean;
  /** The starting level. */
  readonly level: number;
  readonly world: number;
}

/** The codes already taken, and the choices that the rules of registration leave open. */
export type RegistrationPolicy = CdiaPolicy & WorldPolicy;

/** A rule that some field of the form breaks. */
export type RegistrationProblem = CdiaProblem | BirthDateProblem | AliasProblem | LevelProblem;

/** Every rule broken by the fields filled in so far, in the form's order. */
export function formProblems(
  { cdia, birthDate, alias, level }: Partial<RegistrationForm>,
  today: CalendarDate,
  policy: RegistrationPolicy = {},
): RegistrationProblem[] {
  return [
    cdia === undefined ? ok(cdia) : checkCdia(cdia, policy),
    birthDate === undefined ? ok(birthDate) : checkBirthDate(birthDate, today),
    alias === undefined ? ok(alias) : checkAlias(alias),
    level === undefined || level === null ? ok(level) : checkLevel(level),
  ].flatMap((field): readonly RegistrationProblem[] => (field.ok ? [] : field.problems));
}

/** Checks a whole form, and works out the starting level and world. */
export function checkRegistration(
  form: RegistrationForm,
  today: CalendarDate,
  policy: RegistrationPolicy = {},
): Checked<Registration, RegistrationProblem> {
  const cdia = checkCdia(form.cdia, policy);
  const born = checkBirthDate(form.birthDate, today);
  const alias = checkAlias(form.alias);
  const reached = form.level === null ? ok(null) : checkLevel(form.level);
  if (!cdia.ok || !born.ok || !alias.ok || !reached.ok) {
    return { ok: false, problems: formProblems(form, today, policy) };
  }
  const age = ageOn(today, born.value);
  const standing = {
    ageBand: ageBandOf(age),
    hasPlayed: reached.value !== null,
    level: startingLevel(age, reached.value),
  };
  return ok({
    cdia: cdia.value,
    alias: alias.value,
    age,
    ...standing,
    world: worldOf(standing, policy),
  });
}

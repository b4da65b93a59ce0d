import type { Random } from '../kit/random.ts';
import { type Checked, checked, type Problem, problem } from '../kit/result.ts';
import { hasInvisible, sameIgnoringCase, tidyField, upperCharacters } from './typed.ts';

/** The CDIA's rules, in the order in which they are reported. */
const CDIA_RULES = [
  'cdia-digits',
  'cdia-length',
  'cdia-at-position',
  'cdia-same-ends',
  'cdia-plus',
  'cdia-too-many-k',
  'cdia-symbol',
  'cdia-control',
  'cdia-taken',
] as const;

/** The code of one of the CDIA's rules. */
export type CdiaRule = (typeof CDIA_RULES)[number];

/** A broken rule of the CDIA. `explainPlayerProblem` puts it into words. */
export type CdiaProblem = { [Rule in CdiaRule]: Problem<Rule> }[CdiaRule];

/** What `checkCdia` leaves to its caller. */
export interface CdiaPolicy {
  /**
   * Where the `@` may stand, counted from 1. The rule says sixth, but its own example has it
   * seventh, so the default accepts both.
   */
  readonly atPositions?: readonly number[];
  /** The codes of registered players. */
  readonly taken?: readonly string[];
}

/** Checks an ASCII identification code, and lists every rule that it breaks. */
export function checkCdia(
  input: unknown,
  { atPositions = [6, 7], taken = [] }: CdiaPolicy = {},
): Checked<string, CdiaProblem> {
  if (typeof input !== 'string') return { ok: false, problems: [problem('cdia-digits', {})] };
  const cdia = tidyField(input);
  const upper = upperCharacters(cdia);
  const holds: Record<CdiaRule, boolean> = {
    'cdia-digits': !/\p{Nd}/u.test(cdia),
    'cdia-length': upper.length === 10,
    'cdia-at-position': atPositions.some((position) => upper[position - 1] === '@'),
    'cdia-same-ends': upper.length === 0 || upper[0] !== upper.at(-1),
    'cdia-plus': cdia.includes('+'),
    'cdia-too-many-k': upper.filter((character) => character === 'K').length <= 3,
    'cdia-symbol': /[?=&]/.test(cdia),
    'cdia-control': !hasInvisible(cdia),
    'cdia-taken': !taken.some((other) => sameIgnoringCase(other, cdia)),
  };
  return checked(
    cdia,
    CDIA_RULES.filter((rule) => !holds[rule]).map((code) => ({ code, params: {} })),
  );
}

/** The rules to tick off as a CDIA is typed. Two that few ever break are listed only when broken. */
export function cdiaChecklist(
  typed: string,
  policy?: CdiaPolicy,
): { rule: CdiaRule; holds: boolean }[] {
  const cdia = checkCdia(typed, policy);
  const broken: readonly CdiaRule[] = cdia.ok ? [] : cdia.problems.map(({ code }) => code);
  return CDIA_RULES.filter(
    (rule) => broken.includes(rule) || (rule !== 'cdia-control' && rule !== 'cdia-taken'),
  ).map((rule) => ({
    rule,
    holds: typed.trim() !== '' && !broken.includes(rule),
  }));
}

/** Without vowels, a code spells no word. */
const LETTERS = 'bcdfghjmnpqrstvwxz';

/**
 * A random code that keeps the rules, with the `@` sixth. A fixed example would be copied, and two
 * people with one code are taken for one person when their devices' backups meet.
 */
export function suggestCdia(random: Random, { taken }: CdiaPolicy = {}): string {
  for (;;) {
    // Of the three signs, only `=` needs no quotes in a shell.
    const code = '#####@=#+#'.replace(/#/g, () => random.pick(LETTERS));
    if (checkCdia(code, { taken }).ok) return code;
  }
}

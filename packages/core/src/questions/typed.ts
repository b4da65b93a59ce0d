import { readableMaths, splitMaths } from './maths.ts';
import { numberReadings } from './numbers.ts';

/** A word, a number with its signs (`-3,5`, `1/2`, `10:30`), or a symbol such as `+` or `#`. */
const TOKEN =
  /(?:(?<!\p{L})-)?(?:(?<![\p{L}.])[.,])?\d+(?:[.,/:]\d+)*|[\p{L}\p{M}\p{N}]|[\p{Sm}\p{Sc}\p{So}#%^]/gu;

function withoutAccents(text: string): string {
  // Only the tilde of ñ makes another letter.
  return text.normalize('NFD').replace(/(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]/g, '');
}

/** What counts of a text. Spaces and punctuation are dropped, or with `breaks`, become one space. */
function essence(text: string, breaks: boolean): string {
  let kept = '';
  let end = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const isWordBreak = breaks && /[\p{L}\p{M}]$/u.test(kept.slice(-2)) && /^\p{L}/u.test(token);
    const partsNumbers = /\d$/.test(kept.slice(-1)) && /^\d/.test(token);
    kept += (index > end && (isWordBreak || partsNumbers) ? ' ' : '') + token.replaceAll(',', '.');
    end = index + token.length;
  }
  // An answer may be all punctuation: "Which sign ends a question?"
  return kept || text.replace(/\s/g, '');
}

/** What is the same in all the ways to type an answer. */
export function answerKey(text: string, exact = false): string {
  const plain = readableMaths(text)
    .replace(/[−–—]/g, '-')
    // "1939 - 1945" and "1939-1945" are one answer, and so are "- 5" and "-5".
    .replace(/(^|[\d=(]) *- *(?=\d)/g, '$1-')
    .replace(/(?<=\d) *([/:]) *(?=\d)/g, '$1')
    // A keyboard has no small digits, so x^2 is x² and H2O is H₂O.
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize('NFKC').replace('−', '-')}`)
    .replace(/[₀-₉]/g, (digit) => digit.normalize('NFKC'))
    // A Spanish keyboard has the ordinal sign, and none for degrees.
    .replaceAll('º', '°');
  return essence(exact ? plain.normalize() : withoutAccents(plain.toLowerCase()), exact);
}

/** The values of an accepted text that is a number. `007` and `1/2` are asked for as they are written. */
function valuesOf(accepted: string): number[] {
  if (/^0\d|[/e]/i.test(accepted)) return [];
  const readings = numberReadings(accepted);
  // Nobody writes 1 as 1.000, but 8.848 may be either.
  return accepted.endsWith('0') ? readings.slice(-1) : readings;
}

/** "1, 2, 3" as "1,2,3", which is how a list or a point's coordinates are often typed. */
function closedUp(text: string): string {
  return text.replace(/(?<=\d) *, *(?=\d)/g, ',');
}

function isFormula(text: string): boolean {
  return /[=+^]/.test(text) || splitMaths(text).some(({ isMaths }) => isMaths);
}

/** What is punctuation in words but counts in a formula: dashes, slashes, and brackets round a sum. */
function signsOf(formula: string): string {
  const plain = readableMaths(formula).replace(/[−–—⁻]/g, '-');
  const sums = Array.from(plain.matchAll(/\(([^()]*)\)/g), ([, inside = '']) =>
    /[^\s^] *[-+] *\S/.test(inside) ? answerKey(inside) : '',
  );
  return [...(plain.match(/[-/]/g) ?? []), ...sums.filter(Boolean)].join();
}

/** Whether typed text is an accepted answer. */
export function matchesTyped(typed: string, accepted: string, exact: boolean): boolean {
  // Beside a letter, a dash is punctuation in "-ar" but a sign in "y = -x".
  if (isFormula(accepted) && signsOf(typed) !== signsOf(accepted)) return false;
  const alike = (one: string, other: string): boolean =>
    answerKey(one, exact) === answerKey(other, exact);
  if (alike(typed, accepted) || alike(closedUp(typed), closedUp(accepted))) return true;
  const values = typed.includes('/') ? [] : valuesOf(accepted);
  return numberReadings(typed).some((reading) => values.includes(reading));
}

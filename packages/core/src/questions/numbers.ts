const DECIMAL = /^[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?$/i;

/** Thousands set apart by one sign, and perhaps decimals after another. */
const GROUPED = /^([-+]?[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

const FRACTION = /^([-+]?\d+) ?\/ ?(0*[1-9]\d*)$/;

function tidy(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^[-−–] ?/, '-');
}

function finite(value: number): number | undefined {
  return Number.isFinite(value) ? value : undefined;
}

function asDecimal(text: string): number | undefined {
  return DECIMAL.test(text) ? finite(Number(text.replace(',', '.'))) : undefined;
}

function asGrouped(text: string): number | undefined {
  const [, whole, , decimals = '0'] = GROUPED.exec(text) ?? [];
  return whole === undefined
    ? undefined
    : finite(Number(`${whole.replace(/[., ]/g, '')}.${decimals}`));
}

function asFraction(text: string): number | undefined {
  const [, top, bottom] = FRACTION.exec(text) ?? [];
  return top === undefined ? undefined : finite(Number(top) / Number(bottom));
}

/** The values that a text can stand for, the decimal one first: `1.000` is 1 or 1000. */
export function numberReadings(text: string): number[] {
  const typed = tidy(text);
  return [asDecimal(typed), asGrouped(typed), asFraction(typed)].flatMap((value) => value ?? []);
}

/** Whether two numbers are within a tolerance. Binary fractions must not fail one at its very edge. */
export function isWithin(given: number, value: number, tolerance: number): boolean {
  const rounding = 2 * Number.EPSILON * Math.max(Math.abs(given), Math.abs(value), tolerance);
  return Math.abs(given - value) <= tolerance + (tolerance > 0 ? rounding : 0);
}

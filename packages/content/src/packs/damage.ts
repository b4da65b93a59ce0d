// Text that was spoilt before it reached us, by a spreadsheet or by a wrong encoding.
import type { SkipCode } from './types.ts';

/** Each goes before the text of a cell that cannot be trusted. No clean text has one: they are controls. */
export const LOST = {
  'date-cell': '\u0000',
  'error-cell': '\u0001',
  'unclosed-quote': '\u0002',
  'unsupported-type': '\u0003',
} as const;

const LOSSES = Object.keys(LOST) as (keyof typeof LOST)[];

const MONTH = '(?:ene|jan|feb|mar|abr|apr|may|jun|jul|ago|aug|sept?|oct|nov|dic|dec)\\.?';

/** What Excel saves in a CSV after taking `1/2` for a date, or `-x` for a formula. */
const MADE_A_DATE = new RegExp(`^(?:\\d\\d?-${MONTH}|${MONTH}-\\d\\d)$`, 'i');
const MADE_AN_ERROR =
  /^(?:#[¿¡]?(?:NAME|NOMBRE|VALUE|VALOR|REF|DIV\/0|NUM|NULL|NULO|ERROR)[?!]|Err:5\d\d)$/;

/** A cell, marked as lost if it shows that a spreadsheet changed it. */
export function markIfSpoilt(cell: string): string {
  if (MADE_A_DATE.test(cell)) return LOST['date-cell'] + cell;
  return MADE_AN_ERROR.test(cell) ? LOST['error-cell'] + cell : cell;
}

/** How one of these cells lost its text, if any did. */
export function lossIn(cells: readonly string[]): SkipCode | undefined {
  const lost = cells.find((cell) => cell !== '' && cell < ' ');
  return lost === undefined ? undefined : LOSSES[lost.charCodeAt(0)];
}

/** A character that is broken or could not be decoded, or UTF-8 that was once read as Windows-1252: `EspaÃ±a`. */
const TWICE_DECODED = /[\ufffd\p{Cs}]|Ã[¡©±³º¼‘“‰]|Â[¿¡°]|â€/u;

/** How text from an old Mac or from DOS looks when it is read as Windows-1252. */
const OLD_ENCODING = /[a-z][‡Ž¢£¤‚Õ][a-z]|ci—n|Qu[Ž‚]|^[À¨][A-Z][a-z—]/;

/** The Mac's other accents become signs that sound text has too: `pa’s`, `Espa–a`. */
const MAYBE_OLD_ENCODING = /[a-z][’—–œ¡][a-z]|[a-z][Ž‡—](?: |$)|[ÒÔ]\w/;

export function showsOldEncoding(text: string): boolean {
  return OLD_ENCODING.test(text);
}

export function isMangled(text: string, inOldEncoding: boolean): boolean {
  return (
    TWICE_DECODED.test(text) ||
    (inOldEncoding && (OLD_ENCODING.test(text) || MAYBE_OLD_ENCODING.test(text)))
  );
}

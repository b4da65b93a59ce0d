import * as v from 'valibot';

/** Room for the longest text of a pack: 1,000 characters, if each takes two code units. */
export const LONGEST_TEXT = 2000;

// Controls, line separators, and the marks that override the direction of the text after them.
// eslint-disable-next-line no-control-regex
const OBEYED = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** Text on one line, with nothing in it that a terminal or a page would obey. */
export function inert(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(OBEYED, '');
}

/** The same with its line breaks and indents, for code and verse. */
export function inertLines(text: string): string {
  return text
    .replaceAll('\t', '    ')
    .split(/\r\n?|\n/)
    .map(inert)
    .join('\n');
}

/** JSON text with escapes for what a terminal would obey and `JSON.stringify` lets through. */
export function escapeJsonControls(json: string): string {
  return json.replace(OBEYED, (sign) =>
    sign < ' ' ? sign : `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A stored text that people will read. Anyone may have written it, so it is read as inert. */
export const textSchema = v.pipe(v.string(), v.maxLength(LONGEST_TEXT), v.transform(inert));

/** A stored text that keeps its lines. */
export const linesSchema = v.pipe(v.string(), v.transform(inertLines), v.maxLength(LONGEST_TEXT));

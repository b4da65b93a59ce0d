// What makes a text slow to read and says nothing: it is taken out first, or the file is refused.
import { MAX_ITEMS, type PackProblem } from '../types.ts';

/** No format spends more lines than this on an item. */
const MOST_LINES = MAX_ITEMS * 12;

/** Room for a row of texts at their limit, or for a short one in a word processor's HTML. */
const LONGEST_LINE = 100_000;

/** More lines than a question can have, or than a closing list of answers. */
export const MOST_LINES_EACH = 10_000;

/** A spreadsheet may fill a row with delimiters out to its last column, and a sheet with such rows. */
const PADDING = ' \t,;\n';

// Each of these is longer than a text may be.
const LONG_PADDING = /(?<![ \t,;])([ \t,;]{1001})[ \t,;]+/g;
const EMBEDDED_FILE = /(?<=;base64,)[\w+/]{1001}[\w+/]*/g;

export function withoutEmbeddedFiles(text: string): string {
  return text.includes(';base64,') ? text.replace(EMBEDDED_FILE, '') : text;
}

/** A text without its padding and pictures. Its lines keep their numbers. */
export function withoutBulk(text: string): string {
  let end = text.length;
  while (end > 0 && PADDING.includes(text.charAt(end - 1))) end--;
  // The last row keeps its own empty cells, which show how wide it is.
  const lineEnd = text.indexOf('\n', end) + 1 || text.length;
  return withoutEmbeddedFiles(text.slice(0, lineEnd).replace(LONG_PADDING, '$1'));
}

/** The limit that a text is past by its lines alone, if any. */
export function limitPassedBy(text: string): PackProblem | undefined {
  for (let row = 1, start = 0; start < text.length; row++) {
    const next = text.indexOf('\n', start) + 1 || text.length;
    if (next - start > LONGEST_LINE) return { code: 'pack-text-too-long', params: { row } };
    if (row > MOST_LINES) return { code: 'pack-too-many', params: {} };
    start = next;
  }
  return undefined;
}

/** Whether a text has more of something than a pack can have items, or so many times more. */
export function hasTooMany(text: string, sign: string | RegExp, forEachItem = 1): boolean {
  const most = MAX_ITEMS * forEachItem;
  return text.split(sign, most + 2).length > most + 1;
}

// GIFT's escapes and formats.
import { cleanLines } from '../text.ts';
import { htmlToText } from './html.ts';

/** While a question is taken apart, each escaped sign hides as one of Unicode's non-characters. */
const SIGNS = '\\~=#{}:n';
const FIRST_HIDDEN = 0xfdd0;
const HIDDEN = /[\ufdd0-\ufdd7]/g;

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;

/** Braces with no answers in them, such as those of `\frac{1}{2}`. */
const PLAIN_BRACES = /\{(?!\s*(?:[#}]|(?:t|f|v|true|false|verdadero|falso)\s*[#}]))([^{}=~]*)\}/gi;
const MOST_NESTING = 3;

function hidden(sign: string): string {
  return String.fromCharCode(FIRST_HIDDEN + SIGNS.indexOf(sign));
}

export function hideEscapes(text: string): string {
  return text.replace(/\\([\\~=#{}:n])/g, (_, sign: string) => hidden(sign));
}

/** People forget to escape the braces of maths and code. */
export function hidePlainBraces(text: string): string {
  let changed = text;
  for (let depth = 0; depth < MOST_NESTING; depth++)
    changed = changed.replace(PLAIN_BRACES, `${hidden('{')}$1${hidden('}')}`);
  return changed;
}

export function formatOf(text: string): string | undefined {
  return FORMAT.exec(text)?.[1];
}

/** A text as people see it. One that names no format has that of its question. */
export function shown(text: string, questionFormat?: string): string {
  const plain = text
    .replace(FORMAT, '')
    .replace(HIDDEN, (sign) => SIGNS.charAt(sign.charCodeAt(0) - FIRST_HIDDEN).replace('n', '\n'));
  return cleanLines((formatOf(text) ?? questionFormat) === 'html' ? htmlToText(plain) : plain);
}

/** What comes before a sign, and what comes after it. */
export function cutAt(text: string, sign: string): [string, string] {
  const at = text.indexOf(sign);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + sign.length)];
}

import { eastAsianWidth } from 'get-east-asian-width';
import type { Line } from './span.ts';

/** Latin letters, punctuation, arrows, lines, blocks, shapes, and our own glyphs: one column each. */
const NARROW =
  /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc★☆♠♣♥♡✓✕✚✿]*$/;

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single characters. The slow segmenter starts only for unusual text. */
export function graphemes(text: string): string[] {
  if (NARROW.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function graphemeWidth(grapheme: string): number {
  if (/^[\p{M}\p{Default_Ignorable_Code_Point}]+$/u.test(grapheme)) return 0;
  if (/\p{Emoji_Presentation}|\uFE0F/u.test(grapheme)) return 2;
  return eastAsianWidth(grapheme.codePointAt(0) ?? 0);
}

/**
 * The terminal columns that a text takes up. `string-width` (8.3.0) is not used because loading it
 * and measuring one line of a board tripled the CPU time of a bare Node process.
 */
export function textWidth(text: string): number {
  if (NARROW.test(text)) return text.length;
  return graphemes(text).reduce((width, grapheme) => width + graphemeWidth(grapheme), 0);
}

/** The columns that a line takes in a terminal. */
export function lineWidth(line: Line): number {
  return line.reduce((width, { text }) => width + textWidth(text), 0);
}

export function blockWidth(lines: readonly Line[]): number {
  return lines.reduce((widest, line) => Math.max(widest, lineWidth(line)), 0);
}

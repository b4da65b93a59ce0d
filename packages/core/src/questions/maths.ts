import { texToText } from './tex.ts';

/** A stretch of a text: words as they are, or the TeX between two maths signs. */
export interface TextPart {
  readonly text: string;
  readonly isMaths: boolean;
}

// As in Pandoc, a dollar sign must touch its maths, and stand clear of the words outside. So prices
// ("$5 y $10", "5$/kg") and variables ("$HOME/$USER") stay text.
const MATHS =
  /\\\((.+?)\\\)|\$\$([^$]+)\$\$|(?<![\\$\p{L}\p{N}])\$(?![\s,;:)?!])((?:[^$\n\\]|\\.)+)(?<![\s(])\$(?![\p{L}\p{N}])/gsu;

/** "$5 y 10$": numbers with only words between them. */
const TWO_PRICES = /^\$\d[\d.,]*(?: (?!x )\p{L}+)+ \d[\d.,]*\$$/u;

/** Cuts a text into words and maths. */
export function splitMaths(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let end = 0;
  for (const { 0: whole, 1: bracketed, 2: doubled, 3: single, index } of text.matchAll(MATHS)) {
    if (TWO_PRICES.test(whole)) continue;
    parts.push(
      { text: text.slice(end, index), isMaths: false },
      { text: bracketed ?? doubled ?? single ?? '', isMaths: true },
    );
    end = index + whole.length;
  }
  parts.push({ text: text.slice(end), isMaths: false });
  return parts.filter((part) => part.text !== '');
}

/** A text with its maths written for a terminal or a screen reader: `$x^2$` becomes `x²`. */
export function readableMaths(text: string): string {
  return splitMaths(text)
    .map((part) => (part.isMaths ? texToText(part.text) : part.text))
    .join('');
}

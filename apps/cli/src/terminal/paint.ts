import {
  graphemes,
  type Line,
  type Span,
  textWidth,
  toAnsi,
  toPlain,
} from '@worldcraft/ascii-render';
import type { Display } from './environment.ts';

/** Ñ is a letter of its own in hangman, so it cannot become N. */
const ASCII_SUBSTITUTES: Readonly<Record<string, string>> = {
  ñ: '~',
  Ñ: '~',
  '¿': ' ',
  '¡': ' ',
  '«': '"',
  '»': '"',
  '°': 'o',
};

/** The nearest ASCII of the same width. */
function toAscii(text: string): string {
  return graphemes(text)
    .map((grapheme) => {
      const base = ASCII_SUBSTITUTES[grapheme] ?? grapheme.normalize('NFD').charAt(0);
      return base <= '~' ? base : '?'.repeat(textWidth(grapheme));
    })
    .join('');
}

/** Lines as the text that this display can show. */
export function paint(lines: readonly Line[], { color, asciiOnly, theme }: Display): string {
  const shown = asciiOnly
    ? lines.map((line) => line.map((part) => ({ ...part, text: toAscii(part.text) })))
    : lines;
  if (!color) return toPlain(shown);
  const themed = (part: Span): Span =>
    part.tone === 'accent' ? { ...part, tone: theme.accent } : part;
  return toAnsi(shown.map((line) => line.map(themed)));
}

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
  '×': 'x',
  '·': '.',
  '÷': '/',
  '−': '-',
  '±': '+/-',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
  '≈': '~=',
  '→': '->',
  '√': 'sqrt ',
  π: 'pi',
};

/** The nearest ASCII. It has the same width, but for maths, which would be false without its signs. */
function toAscii(text: string): string {
  const lowered = text.replace(/[⁰¹²³⁴-⁾ⁿˣʸⁱ]+/g, (power) => {
    const plain = power.normalize('NFKC');
    return /^−?\w+$/.test(plain) ? `^${plain}` : `^(${plain})`;
  });
  return graphemes(lowered.replace(/[₀-₉]/g, (digit) => digit.normalize('NFKC')))
    .map((grapheme) => {
      const base = grapheme.normalize('NFD').charAt(0);
      return ASCII_SUBSTITUTES[grapheme] ?? (base <= '~' ? base : '?'.repeat(textWidth(grapheme)));
    })
    .join('');
}

/** A line in ASCII. What it gains in width is taken from its padding, so that frames stay straight. */
function asciiLine(line: Line): Line {
  let gained = 0;
  return line.map((part) => {
    const text = /^ +$/.test(part.text) ? part.text.slice(gained) : toAscii(part.text);
    gained = Math.max(gained + text.length - textWidth(part.text), 0);
    return { ...part, text };
  });
}

/** Blocks that are the light squares of a QR code, and so are white on black whatever the theme. */
export interface QrSpan extends Span {
  readonly isQrCode: true;
}

export function whiteOnBlack(text: string): string {
  return `\u001b[97;40m${text}\u001b[0m`;
}

function withQrCode(painted: string, line: Line): string {
  const blocks = line.find((part) => 'isQrCode' in part)?.text;
  return blocks ? painted.replace(blocks, whiteOnBlack) : painted;
}

/** Lines as the text that this display can show. */
export function paint(lines: readonly Line[], { color, asciiOnly, theme }: Display): string {
  const shown = asciiOnly ? lines.map(asciiLine) : lines;
  if (!color) return toPlain(shown);
  const themed = (part: Span): Span =>
    part.tone === 'accent' ? { ...part, tone: theme.accent } : part;
  return shown.map((line) => withQrCode(toAnsi([line.map(themed)]), line)).join('\n');
}

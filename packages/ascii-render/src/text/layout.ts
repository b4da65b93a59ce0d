import { type Line, spaces, type Span, span, type Style } from './span.ts';
import { blockWidth, graphemes, lineWidth, textWidth } from './width.ts';

/** The space for a drawing, in columns and rows. */
export interface Area {
  readonly width: number;
  /** Left out, there is no limit. */
  readonly height?: number;
}

/** Pads a line on the right, to a width in columns. A longer one is left whole. */
export function padEnd(line: Line, width: number): Line {
  return [...line, spaces(width - lineWidth(line))];
}

/** Pads a line on both sides, to a width in columns. */
export function centre(line: Line, width: number): Line {
  return padEnd([spaces(Math.floor((width - lineWidth(line)) / 2)), ...line], width);
}

/** Moves every line to the right. */
export function indent(lines: readonly Line[], columns: number): Line[] {
  return lines.map((line) => [spaces(columns), ...line]);
}

/** Centres a block as a whole, keeping its lines' left edges together. */
export function centreBlock(lines: readonly Line[], width: number): Line[] {
  return indent(lines, Math.floor((width - blockWidth(lines)) / 2));
}

/** Cuts a text into pieces no wider than the width, never inside a character. */
function chop(text: string, width: number): string[] {
  if (textWidth(text) <= width) return [text];
  const pieces: string[] = [];
  let [piece, used] = ['', 0];
  for (const grapheme of graphemes(text)) {
    if (piece !== '' && used + textWidth(grapheme) > width) {
      pieces.push(piece);
      [piece, used] = ['', 0];
    }
    piece += grapheme;
    used += textWidth(grapheme);
  }
  return [...pieces, piece];
}

/** Cuts a line to a width in columns, never through a character. */
export function truncate(line: Line, width: number): Line {
  const kept: Span[] = [];
  let room = width;
  for (const part of line) {
    const [head = ''] = chop(part.text, room);
    if (textWidth(head) > room) break;
    kept.push({ ...part, text: head });
    if (head !== part.text) break;
    room -= textWidth(head);
  }
  return kept;
}

/** Lays items out left to right, starting a new line when the next would not fit. */
export function flow(items: readonly Line[], width: number, gap: number): Line[] {
  const lines: Line[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && lineWidth(last) + gap + lineWidth(item) <= width) {
      lines[lines.length - 1] = [...last, spaces(gap), ...item];
    } else {
      lines.push(item);
    }
  }
  return lines;
}

/** Breaks a paragraph at its spaces, and inside a word only when that alone is too wide. */
export function wrap(text: string, width: number, style: Style = {}): Line[] {
  const words = span(text).text.split(' ').filter(Boolean);
  const pieces = words.flatMap((word) => chop(word, width)).map((piece) => [{ text: piece }]);
  return flow(pieces, width, 1).map((line) => [
    { ...style, text: line.map((part) => part.text).join('') },
  ]);
}

/** Text with its own line breaks and indents, as code and verse have. Only a long line is wrapped. */
export function wrapLines(text: string, width: number, style: Style = {}): Line[] {
  return text.split('\n').flatMap((line) => {
    const whole = span(line, style);
    if (textWidth(whole.text) <= width) return [[whole]];
    const margin = Math.min(line.length - line.trimStart().length, Math.floor(width / 2));
    return indent(wrap(line, width - margin, style), margin);
  });
}

/** Lines that stand clear of a lead, as under a bullet. */
export function underLead(lead: Line, lines: readonly Line[]): Line[] {
  return (lines.length > 0 ? lines : [[]]).map((line, index) => [
    ...(index === 0 ? lead : [spaces(lineWidth(lead))]),
    ...line,
  ]);
}

/** A wrapped paragraph whose later lines stand clear of its lead, as under a bullet. */
export function hang(lead: Line, text: string, width: number, style: Style = {}): Line[] {
  return underLead(lead, wrap(text, width - lineWidth(lead), style));
}

/** Blocks side by side, their tops level. */
export function beside(blocks: readonly (readonly Line[])[], gap: number): Line[] {
  const widths = blocks.map(blockWidth);
  return Array.from({ length: Math.max(0, ...blocks.map((block) => block.length)) }, (_, row) =>
    blocks.flatMap((block, index) => [
      spaces(index === 0 ? 0 : gap),
      ...padEnd(block[row] ?? [], widths[index] ?? 0),
    ]),
  );
}

/** The first layout that fits the room. Failing that, the last that is narrow enough. */
export function firstThatFits(room: Area, layouts: readonly (() => Line[])[]): Line[] {
  let fallback: Line[] | undefined;
  let lines: Line[] = [];
  for (const layout of layouts) {
    lines = layout();
    if (blockWidth(lines) > room.width) continue;
    if (lines.length <= (room.height ?? Infinity)) return lines;
    fallback = lines;
  }
  return fallback ?? lines;
}

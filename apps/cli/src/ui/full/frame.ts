import {
  centreBlock,
  flow,
  glyphsFor,
  graphemes,
  indent,
  type Line,
  lineWidth,
  padEnd,
  type Area,
  span,
  textWidth,
  truncate,
} from '@worldcraft/ascii-render';
import type { Picture, Size } from '../../terminal/screen.ts';

const WIDEST = 88;
const USUAL_HEIGHT = 24;

export type Hint = readonly [key: string, meaning: string];

/** What every full screen is made of, from top to bottom. */
export interface Frame {
  readonly title?: string;
  /** At the right of the title: the first of these that fits. */
  readonly asides?: readonly Line[];
  /** Takes the place of the line under the title. */
  rule?(width: number): Line | undefined;
  body(room: Required<Area>): Line[];
  footer?(width: number): Line[];
  /** What has been typed. Without it there is no input line. */
  readonly typed?: string;
  readonly hints: readonly Hint[];
  /** Keeps the input line right under the body, instead of at the foot of the screen. */
  readonly snug?: boolean;
}

function header({ title, asides = [], ...frame }: Frame, width: number, unicode: boolean): Line[] {
  if (title === undefined) return [];
  const name = truncate([span(title, { tone: 'accent', bold: true })], width);
  const aside = asides.find((each) => lineWidth(name) + 2 + lineWidth(each) <= width) ?? [];
  const rule = frame.rule?.(width) ?? [
    span(glyphsFor(unicode).horizontal.repeat(width), { tone: 'muted' }),
  ];
  return [[...padEnd(name, width - lineWidth(aside)), ...aside], rule];
}

/** The prompt and as much of the end of the text as fits. */
function inputLine(typed: string, width: number): Line {
  const shown = graphemes(typed).slice(-width);
  while (shown.length > 0 && textWidth(shown.join('')) > width - 3) shown.shift();
  return [span('> ', { tone: 'accent', bold: true }), span(shown.join(''))];
}

function hintLines(hints: readonly Hint[], width: number): Line[] {
  const items = hints.map(([key, meaning]) => [
    span(key, { tone: 'accent' }),
    span(` ${meaning}`, { tone: 'muted' }),
  ]);
  return flow(items, width, 2);
}

/** Lays a frame out in the middle of the terminal. The body gets whatever height the rest leaves. */
export function compose(frame: Frame, { columns, rows }: Size, unicode: boolean): Picture {
  const width = Math.max(Math.min(columns - 2, WIDEST), 8);
  const top = header(frame, width, unicode);
  const footer = frame.footer?.(width) ?? [];
  const input = frame.typed === undefined ? [] : [inputLine(frame.typed, width)];
  const bottom = [...footer, ...input, ...hintLines(frame.hints, width)];

  const height = Math.max(rows - top.length - bottom.length, 0);
  const body = centreBlock(frame.body({ width, height }), width).slice(0, height);
  const free = Math.min(rows, USUAL_HEIGHT) - top.length - body.length - bottom.length;
  const spare = frame.snug ? Math.min(free, 2) : free;
  const padding = (count: number): Line[] => Array.from({ length: Math.max(count, 0) }, () => []);
  const above = [...top, ...padding(Math.min(spare - 1, 1)), ...body];
  const all = [...above, ...padding(spare - (above.length - top.length - body.length)), ...bottom];

  // On a very low terminal the top gives way, so that the prompt stays in sight.
  const lines = all.slice(-rows);
  const margin = Math.max(Math.floor((columns - width) / 2), 0);
  const [typing] = input;
  const caret = typing && { row: lines.indexOf(typing), column: margin + lineWidth(typing) };
  return { lines: indent(lines, margin), caret };
}

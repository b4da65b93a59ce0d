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
const LEAST_SCROLLED = 6;

export type Hint = readonly [key: string, meaning: string];

/**
 * How much a low terminal gives up for the body to fit, in the order in which it is tried.
 * - `tight`: the line under the title, blank lines and most of the keys' hints.
 * - `untitled`: the title and the hints too.
 * - `bare`: all but what is being typed, or else one message.
 */
const DENSITIES = ['roomy', 'tight', 'untitled', 'bare'] as const;

export type Density = (typeof DENSITIES)[number];

/** Lets a body that is too tall be scrolled, and says so in the place of its first or last line. */
interface Scroll {
  /** Lines from where it would be cut by itself. Drawing keeps them within the body. */
  readonly at: { lines: number };
  readonly above: string;
  readonly below: string;
}

/** What every full screen is made of, from top to bottom. */
export interface Frame {
  readonly title?: string;
  /** At the right of the title: the first of these that fits. */
  readonly asides?: readonly Line[];
  /** What sets this screen apart. They go in the line under the title. */
  readonly labels?: readonly string[];
  /** Takes the place of that line, and is kept however low the terminal. */
  rule?(width: number): Line | undefined;
  body(room: Required<Area>): Line[];
  readonly scroll?: Scroll;
  footer?(width: number, density: Density): Line[];
  /** What has been typed. Without it there is no input line. */
  readonly typed?: string;
  readonly hints: readonly Hint[];
  /** Keeps the input line right under the body, instead of at the foot of the screen. */
  readonly snug?: boolean;
}

function header(frame: Frame, width: number, density: Density, unicode: boolean): Line[] {
  const { title, asides = [], labels = [] } = frame;
  if (title === undefined) return [];
  const rule = frame.rule?.(width);
  if (density === 'untitled' || density === 'bare') return rule ? [rule] : [];

  const name = truncate([span(title, { tone: 'accent', bold: true })], width);
  const aside = asides.find((each) => lineWidth(name) + 2 + lineWidth(each) <= width) ?? [];
  const heading = [...padEnd(name, width - lineWidth(aside)), ...aside];
  const label = truncate([span(labels.join(', '), { tone: 'muted' })], width);
  const dashes = width - lineWidth(label) - Math.min(labels.length, 1);
  const line = span(glyphsFor(unicode).horizontal.repeat(Math.max(dashes, 0)), { tone: 'muted' });
  const labelled = labels.length > 0 ? [truncate([...label, span(' '), line], width)] : [];
  if (rule) return [heading, ...(labels.length > 0 ? [label] : []), rule];
  return [heading, ...(labels.length > 0 || density === 'tight' ? labelled : [[line]])];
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

interface Parts {
  readonly top: Line[];
  readonly body: Line[];
  readonly bottom: Line[];
  readonly input: Line | undefined;
}

/** The part of a body that fits: around its cursor, or else its end. */
function cropped(body: Line[], height: number, scroll: Scroll | undefined): Line[] {
  const cursor = body.findIndex((line) => line.some(({ selected }) => selected));
  const last = body.length - height;
  const first = cursor < 0 ? last : Math.min(Math.max(cursor + 2 - height, 0), cursor, last);
  if (!scroll || height < LEAST_SCROLLED) return body.slice(first, first + height);
  const start = Math.min(Math.max(first + scroll.at.lines, 0), last);
  scroll.at.lines = start - first;
  const shown = body.slice(start, start + height);
  if (start > 0) shown[0] = [span(scroll.above, { tone: 'warning' })];
  if (start < last) shown[height - 1] = [span(scroll.below, { tone: 'warning' })];
  return shown;
}

/** The roomiest arrangement in which the whole body shows. */
function arrange(frame: Frame, width: number, rows: number, unicode: boolean): Parts {
  const partsAt = (density: Density): Parts & { height: number } => {
    const { typed } = frame;
    const top = header(frame, width, density, unicode);
    const isTyping = typed !== undefined && (typed !== '' || density !== 'bare');
    const input = isTyping ? inputLine(typed, width) : undefined;
    const hints = hintLines(frame.hints, width);
    const bottom = [
      ...(frame.footer?.(width, density) ?? []),
      ...(input ? [input] : []),
      ...(density === 'roomy' ? hints : density === 'tight' ? hints.slice(-1) : []),
    ];
    const height = Math.max(rows - top.length - bottom.length, 0);
    return { top, bottom, input, height, body: centreBlock(frame.body({ width, height }), width) };
  };
  for (const density of DENSITIES) {
    const parts = partsAt(density);
    if (parts.body.length <= parts.height) return parts;
  }
  const bare = partsAt('bare');
  return { ...bare, body: cropped(bare.body, bare.height, frame.scroll) };
}

/** Lays a frame out in the middle of the terminal. */
export function compose(frame: Frame, { columns, rows }: Size, unicode: boolean): Picture {
  const width = Math.max(Math.min(columns - 2, WIDEST), 8);
  const { top, body, bottom, input } = arrange(frame, width, rows, unicode);
  const free = Math.min(rows, USUAL_HEIGHT) - top.length - body.length - bottom.length;
  const spare = frame.snug ? Math.min(free, 2) : free;
  const padding = (count: number): Line[] => Array.from({ length: Math.max(count, 0) }, () => []);
  const above = [...top, ...padding(Math.min(spare - 1, 1)), ...body];
  const all = [...above, ...padding(spare - (above.length - top.length - body.length)), ...bottom];

  // On a very low terminal the top gives way, so that the prompt stays in sight.
  const lines = all.slice(-rows);
  const margin = Math.max(Math.floor((columns - width) / 2), 0);
  const caret = input && { row: lines.indexOf(input), column: margin + lineWidth(input) };
  return { lines: indent(lines, margin), caret };
}

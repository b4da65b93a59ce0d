import { rivalOf } from '@worldcraft/core';
import {
  colorName,
  type LegView,
  type MastermindDraft,
  type MastermindTypes,
  type MastermindView,
  palette,
  type Row,
} from '@worldcraft/core/games/mastermind';
import { type Canvas, type Overlay, seatTone } from '../renderer.ts';
import { box } from '../text/box.ts';
import { glyphsFor } from '../text/glyphs.ts';
import {
  beside,
  centre,
  centreBlock,
  firstThatFits,
  flow,
  truncate,
  wrap,
} from '../text/layout.ts';
import { type Line, type PegTone, spaces, type Span, span, type Style } from '../text/span.ts';
import { blockWidth } from '../text/width.ts';
import { mastermindMessages } from './mastermind-messages.ts';

const DIGITS = palette(10);
const TONES: readonly PegTone[] = [
  'red',
  'green',
  'blue',
  'yellow',
  'purple',
  'orange',
  'pink',
  'cyan',
  'brown',
  'grey',
];
const SHAPES = { unicode: '♥♣■★◆▲✿▼♠✚', ascii: '@&#$%^~v=+' };

interface Look {
  readonly view: MastermindView;
  readonly canvas: Canvas;
  /** Digits alone, to fit more rows across. */
  readonly tight: boolean;
}

/** A colour's digit and shape, or a blank sign, with a column at each side for the cursor. */
function peg(digit: string | null, blank: string, { canvas, tight }: Look, here = false): Span {
  const index = DIGITS.indexOf(digit ?? '');
  const shape = SHAPES[canvas.unicode ? 'unicode' : 'ascii'].charAt(index);
  const face = tight ? (digit ?? blank) : digit === null ? blank + blank : digit + shape;
  const style: Style = { tone: TONES[index] ?? 'muted', bold: digit !== null, selected: here };
  if (here) return span(`[${face}]`, style);
  return span(tight ? face : ` ${face} `, style);
}

function pegs(code: string | null, blank: string, look: Look): Line {
  return Array.from({ length: look.view.pegs }, (_, hole) =>
    peg(code?.charAt(hole) ?? null, blank, look),
  );
}

function draftPegs({ holes, cursor }: MastermindDraft, look: Look): Line {
  return holes.map((digit, hole) => ({
    ...peg(digit, '_', look, hole === cursor),
    cell: `hole:${hole}`,
  }));
}

function marks({ blacks, whites }: Row, { view, canvas }: Look): Line {
  const { full, empty, dot } = glyphsFor(canvas.unicode);
  return [
    span(full.repeat(blacks) + empty.repeat(whites), { bold: true }),
    span(dot.repeat(view.pegs - blacks - whites), { tone: 'muted' }),
  ];
}

/** Every row of a leg, played or not. */
function rowsOf(leg: LegView, draft: MastermindDraft | undefined, look: Look): Line[] {
  const { dot, wrong } = glyphsFor(look.canvas.unicode);
  return Array.from({ length: look.view.rows }, (_, index) => {
    const row = leg.rows[index];
    const drafting = draft && index === leg.rows.length;
    const number = span(
      `${String(index + 1).padStart(2)} `,
      drafting ? { bold: true } : { tone: 'muted' },
    );
    const holes = drafting
      ? draftPegs(draft, look)
      : pegs(row?.guess ?? null, row ? wrong : dot, look);
    // In a tight row, the cursor's brackets borrow the columns that the marks will take.
    const unmarked = spaces(look.view.pegs - (drafting && look.tight ? 2 : 0));
    return [number, ...holes, span(' '), ...(row?.guess ? marks(row, look) : [unmarked])];
  });
}

/** A leg under the name of whoever is playing it, the code behind its shield at the top. */
function board(
  leg: LegView,
  draft: MastermindDraft | undefined,
  arrange: (rows: Line[]) => Line[],
  look: Look,
): Line[] {
  const { view, canvas } = look;
  const current = leg === view.legs[view.leg];
  const setting = current && view.setting && draft;
  const code = setting ? draftPegs(draft, look) : pegs(leg.code, '?', look);
  const rows = arrange(rowsOf(leg, current && !setting ? draft : undefined, look));
  const owner = current && view.setting ? rivalOf(leg.decoder) : leg.decoder;
  const tone = seatTone(owner);
  const lines = [[span('   '), ...code], ...rows];
  const name = span(canvas.names[owner] ?? '', { tone, bold: true });
  const score = leg.score === null ? '' : `: ${leg.score}`;
  const title = [...truncate([name], blockWidth(lines) - 1 - score.length), span(score)];
  return box(lines, {
    ...canvas,
    title,
    tone: current ? tone : 'muted',
  });
}

function key(look: Look, withLegend: boolean): Line[] {
  const { view, canvas } = look;
  const { full, empty } = glyphsFor(canvas.unicode);
  const labels = mastermindMessages[canvas.language];
  const colours = palette(view.colors).map((digit) => {
    const drawn = { ...peg(digit, '', look), cell: `color:${digit}` };
    return [{ ...drawn, text: drawn.text.trim() }];
  });
  const legend = [`${full} ${labels.black}`, `${empty} ${labels.white}`].map((text) => [
    span(text, { tone: 'muted' }),
  ]);
  return [
    ...flow(colours, canvas.width, view.colors > 9 ? 1 : 2),
    ...(withLegend ? flow(legend, canvas.width, 2) : []),
  ];
}

/** Played rows only, with their marks in figures. */
function drawTerse(view: MastermindView, leg: LegView, canvas: Canvas): Line[] {
  const { full, empty } = glyphsFor(canvas.unicode);
  if (leg.rows.length === 0) {
    const colours = palette(view.colors).map(
      (digit) => `${digit} ${colorName(digit, canvas.language)}`,
    );
    return wrap(colours.join(', '), canvas.width);
  }
  return leg.rows.map(({ guess, blacks, whites }, index) => {
    const marked = `${guess ?? ''}  ${blacks} ${whites}  ${full.repeat(blacks)}${empty.repeat(whites)}`;
    return [
      span(
        `${String(index + 1).padStart(2)}. ${guess === null ? mastermindMessages[canvas.language].late : marked}`,
      ),
    ];
  });
}

export function draw(
  view: MastermindView,
  { draft, paused = false }: Overlay<MastermindTypes>,
  canvas: Canvas,
): Line[] {
  const leg = view.legs[paused ? 0 : view.leg];
  if (!leg) return [];
  if (canvas.terse) return drawTerse(view, leg, canvas);

  const inUse = (rows: Line[]): Line[] => rows.slice(0, leg.rows.length + 1);
  const inColumns = (rows: Line[]): Line[] => {
    const used = inUse(rows);
    const half = Math.ceil(used.length / 2);
    return beside([used.slice(0, half), used.slice(half)], 1);
  };
  const layout =
    (
      legs: readonly LegView[],
      arrange: (rows: Line[]) => Line[],
      { tight = false, withLegend = true } = {},
    ) =>
    (): Line[] => {
      const boards = beside(
        legs.map((each) => board(each, draft, arrange, { view, canvas, tight })),
        2,
      );
      const below = key({ view, canvas, tight: false }, withLegend);
      const width = Math.max(blockWidth(boards), blockWidth(below));
      return [...centreBlock(boards, width), ...below.map((line) => centre(line, width))];
    };
  return firstThatFits(canvas, [
    layout(view.legs, (rows) => rows),
    layout([leg], (rows) => rows),
    layout([leg], inUse),
    layout([leg], inColumns),
    layout([leg], inUse, { withLegend: false }),
    layout([leg], inColumns, { tight: true }),
    layout([leg], inColumns, { tight: true, withLegend: false }),
  ]);
}

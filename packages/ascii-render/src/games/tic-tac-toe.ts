import type { CellRatings } from '@worldcraft/core';
import type { Mark, TicTacToeTypes, TicTacToeView } from '@worldcraft/core/games/tic-tac-toe';
import { type Canvas, heatTone, type Overlay, seatTone } from '../renderer.ts';
import { glyphsFor } from '../text/glyphs.ts';
import { centre, firstThatFits } from '../text/layout.ts';
import { type Line, span, type Style } from '../text/span.ts';

type Art = Readonly<Record<Mark, readonly string[]>>;

/** What is drawn over the board. */
interface Marks extends Pick<Canvas, 'language'> {
  readonly cursor?: string;
  readonly ratings?: CellRatings;
}

const UNICODE_ART: Art = { X: ['▀▄ ▄▀', '  █  ', '▄▀ ▀▄'], O: ['▄▀▀▀▄', '█   █', '▀▄▄▄▀'] };
const ASCII_ART: Art = { X: [' \\ / ', '  X  ', ' / \\ '], O: [' .-. ', '( O )', " '-' "] };

const ROWS = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];

function styleOf({ board, line, mark, seat }: TicTacToeView, cell: number): Style {
  const held = board[cell - 1];
  if (!held) return { tone: 'muted' };
  if (line.includes(cell)) return { tone: 'warning', bold: true };
  return { tone: seatTone((held === mark) === (seat === 0) ? 0 : 1) };
}

/** One cell's lines, between the signs that mark the cursor or the winning line. */
function drawCell(
  view: TicTacToeView,
  cell: number,
  { cursor, ratings, language }: Marks,
  art: Art | undefined,
): Line[] {
  const held = view.board[cell - 1];
  const tag = { cell: String(cell) };
  const here = tag.cell === cursor;
  const [left, right] = view.line.includes(cell) ? ['*', '*'] : here ? ['[', ']'] : [' ', ' '];
  const shade = held ? undefined : ratings?.[cell];
  const own = { ...styleOf(view, cell), ...(shade && { tone: heatTone(shade) }), ...tag };
  const edge: Style = here ? { tone: 'accent', bold: true, ...tag } : own;
  if (!art) return [[span(left, edge), span(held ?? tag.cell, own), span(right, edge)]];

  const blank = '     ';
  return (held ? art[held] : [blank, `  ${cell}  `, blank]).map((text, row) => {
    if (shade && row === 2)
      return centre([span(shade.label[language])], 11).map((part) => ({
        ...part,
        ...own,
        selected: here,
      }));
    const signed = row === 1 || !here;
    return [
      span(` ${signed ? left : ' '} `, edge),
      span(text, here && !held ? edge : own),
      span(` ${signed ? right : ' '} `, edge),
    ].map((part) => ({ ...part, selected: here }));
  });
}

function drawBoard(
  view: TicTacToeView,
  marks: Marks,
  art: Art | undefined,
  unicode: boolean,
): Line[] {
  const { horizontal, vertical } = glyphsFor(unicode);
  const rule = horizontal.repeat(art ? 11 : 3);
  const divider = [span([rule, rule, rule].join(unicode ? '┼' : '+'), { tone: 'muted' })];
  return ROWS.flatMap((row, index) => {
    const cells = row.map((cell) => drawCell(view, cell, marks, art));
    const lines = (cells[0] ?? []).map((_, line) =>
      cells.flatMap((cell, column) => [
        span(column === 0 ? '' : vertical, { tone: 'muted' }),
        ...(cell[line] ?? []),
      ]),
    );
    return index === 0 ? lines : [divider, ...lines];
  });
}

export function draw(
  view: TicTacToeView,
  { draft, ratings }: Overlay<TicTacToeTypes>,
  canvas: Canvas,
): Line[] {
  const { language } = canvas;
  if (canvas.terse) return drawBoard(view, { language }, undefined, canvas.unicode);
  const marks = { cursor: draft?.cursor, ratings, language };
  const small = (): Line[] => drawBoard(view, marks, undefined, canvas.unicode);
  const large = (): Line[] =>
    drawBoard(view, marks, canvas.unicode ? UNICODE_ART : ASCII_ART, canvas.unicode);
  return firstThatFits(canvas, [large, small]);
}

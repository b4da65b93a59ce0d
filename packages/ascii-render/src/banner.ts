import { box } from './text/box.ts';
import { centre, firstThatFits, type Area } from './text/layout.ts';
import { type Line, span, type Tone } from './text/span.ts';

const PIXELS = [
  '#   #  ##  ###  #    ###   ### ###   ##  #### #####',
  '#   # #  # #  # #    #  # #    #  # #  # #      #  ',
  '# # # #  # ###  #    #  # #    ###  #### ###    #  ',
  '# # # #  # # #  #    #  # #    # #  #  # #      #  ',
  ' # #   ##  #  # #### ###   ### #  # #  # #      #  ',
];

const WIDTH = 51;

/** The column at which WORLD ends and CRAFT begins. */
const JOIN = 26;

/** Two rows of pixels in one of text. */
function halfBlocks(top: string, bottom = ''): string {
  return Array.from(top, (pixel, column) =>
    ' ▄▀█'.charAt(2 * Number(pixel === '#') + Number(bottom[column] === '#')),
  ).join('');
}

function twoTone(text: string, join: number): Line {
  const part = (piece: string, tone: Tone): Line => [span(piece, { tone, bold: true })];
  return [...part(text.slice(0, join), 'accent'), ...part(text.slice(join), 'warning')];
}

/** The arcade's title, as large as the room allows. */
export function banner(room: Area & { readonly unicode: boolean }): Line[] {
  const rows = room.unicode
    ? [0, 2, 4].map((row) => halfBlocks(PIXELS[row] ?? '', PIXELS[row + 1]))
    : PIXELS;
  const small = [...twoTone('WORLDCRAFT', 5), span(' ARCADE')];
  return firstThatFits(room, [
    () => [
      ...rows.map((row) => twoTone(row, JOIN)),
      centre([span('A  R  C  A  D  E', { bold: true })], WIDTH),
    ],
    () => box([small], room),
    () => [small],
  ]);
}

import { type HangmanView, livesOf, partsDrawn } from '@worldcraft/core/games/hangman';
import type { Canvas } from '../renderer.ts';
import { type Line, span, type Style, type Tone } from '../text/span.ts';

// A digit stands where that part is drawn: head, body, two arms, two legs.
const GALLOWS = {
  unicode: [' ╔═══╤ ', ' ║   │ ', ' ║   1 ', ' ║  324', ' ║  5 6', ' ║     ', '═╩═════'],
  ascii: [' +---+ ', ' |   | ', ' |   1 ', ' |  324', ' |  5 6', ' |     ', '=+====='],
};
const PARTS = 'O|/\\/\\';

function gallows(view: HangmanView, { unicode }: Canvas): Line[] {
  const body: Style = { tone: view.lives === 0 ? 'bad' : 'warning', bold: true };
  const drawn = partsDrawn(view);
  return GALLOWS[unicode ? 'unicode' : 'ascii'].map((row) =>
    row.split(/(\d)/).map((piece) => {
      const part = Number(piece);
      if (!part) return span(piece, { tone: 'brown' });
      return span(part <= drawn ? PARTS.charAt(part - 1) : ' ', body);
    }),
  );
}

// A letter stands where a balloon floats. The last in the alphabet is the first to pop.
const BUNCH = ['srjkltq', 'mgdbehn', 'oicafp '];
const BALLOON_TONES: readonly Tone[] = ['red', 'yellow', 'blue', 'green', 'pink', 'orange'];
const FLYING = ['  \\|/  ', '  \\o/  ', '   |   ', '  / \\  '];
const LANDED = ['       ', '   o   ', '  /|\\  ', '._/_\\_.'];

function balloons(view: HangmanView, { unicode }: Canvas): Line[] {
  const { left, total } = livesOf(view) ?? { left: view.lives, total: view.lives };
  const bunch = BUNCH.map((row) =>
    Array.from(row, (letter) => {
      const place = letter === ' ' ? total : letter.charCodeAt(0) - 'a'.charCodeAt(0);
      if (place >= left) return span(place < total ? '.' : ' ', { tone: 'muted' });
      return span(unicode ? '●' : 'O', { tone: BALLOON_TONES[place % BALLOON_TONES.length] });
    }),
  );
  return [...bunch, ...(left > 0 ? FLYING : LANDED).map((row) => [span(row, { bold: true })])];
}

/** The picture of the misses so far, seven columns by seven rows. */
export function drawing(view: HangmanView, canvas: Canvas): Line[] {
  return view.drawing === 'balloons' ? balloons(view, canvas) : gallows(view, canvas);
}

import { at } from '../../../kit/lists.ts';
import { type Language, listed, type Localised } from '../../../kit/messages.ts';
import { cellName } from '../notation.ts';

export type Result = 'win' | 'draw' | 'loss';
export type Fault =
  'missed-win' | 'missed-fork' | 'missed-block' | 'allowed-fork' | 'slow-win' | 'slow-loss';

const CELLS_EN = [
  'top left corner',
  'top edge',
  'top right corner',
  'left edge',
  'centre',
  'right edge',
  'bottom left corner',
  'bottom edge',
  'bottom right corner',
];
const CELLS_ES = [
  'la esquina superior izquierda',
  'el lado superior',
  'la esquina superior derecha',
  'el lado izquierdo',
  'el centro',
  'el lado derecho',
  'la esquina inferior izquierda',
  'el lado inferior',
  'la esquina inferior derecha',
];

// The number is what the terminal shows, and what is typed there.
const placeEn = (cell: number): string => `the ${at(CELLS_EN, cell - 1)} (${cell})`;
const placeEs = (cell: number): string => `${at(CELLS_ES, cell - 1)} (${cell})`;
const safeEn = (better: number, reply: number): string =>
  better === reply
    ? 'Taking that cell first would have stopped it.'
    : `Taking ${placeEn(better)} was safe.`;
const safeEs = (better: number, reply: number): string =>
  better === reply
    ? 'Lo evitabas ocupando tú antes esa casilla.'
    : `Lo evitabas marcando ${placeEs(better)}.`;
const briefly = (cells: readonly number[], language: Language): string[] =>
  cells.map((cell) => `${cellName(cell)[language]} (${cell})`);

const en = {
  marks: { better: 'better', threat: 'threat' },
  results: { win: 'win', draw: 'draw', loss: 'loss' },
  cellsThat: (result: Result, cells: readonly number[]): string =>
    `${{ win: 'To win', draw: 'To draw', loss: 'Losing' }[result]}: ${listed(briefly(cells, 'en'), 'or')}.`,
  kept: { win: 'It keeps the win in hand.', draw: 'It holds the draw.', loss: '' },
  won: 'Three in a row.',
  last: 'The only cell left.',
  noChoice: {
    win: 'Every cell led to a win.',
    draw: 'With best play, every cell led to a draw.',
    loss: 'Against best play, no move could save the game.',
  },
  faults: {
    'missed-win': (better) => `Taking ${placeEn(better)} would have made three in a row at once.`,
    'missed-fork': (better) =>
      `Taking ${placeEn(better)} was a fork: two threats, and only one can be blocked.`,
    'missed-block': (better) =>
      `Your rival had two in a line, and taking ${placeEn(better)} would have blocked it.`,
    'allowed-fork': (better, reply) =>
      `Your rival can now take ${placeEn(reply)} and fork: two threats at once. ${safeEn(better, reply)}`,
    'slow-win': (better) =>
      `Taking ${placeEn(better)} would have led to a fork, whatever the answer.`,
    'slow-loss': (better, reply) =>
      `Your rival can now take ${placeEn(reply)} and force a fork. ${safeEn(better, reply)}`,
  } as Readonly<Record<Fault, (better: number, reply: number) => string>>,
  slip: (move: number, cell: number, loses: boolean): string =>
    `Your move ${move}, at ${placeEn(cell)}, ${loses ? 'let your rival force a win' : 'let a win go'}.`,
  flawless: 'No move of yours gave anything away.',
  chart: 'Where each of your moves left you, against best play',
  before: 'before the move',
};

const es: typeof en = {
  marks: { better: 'mejor', threat: 'amenaza' },
  results: { win: 'gana', draw: 'empata', loss: 'pierde' },
  cellsThat: (result, cells) =>
    `${{ win: 'Para ganar', draw: 'Para empatar', loss: 'Pierdes' }[result]}: ${listed(briefly(cells, 'es'), 'o')}.`,
  kept: { win: 'Mantiene la victoria a tu alcance.', draw: 'Mantiene el empate.', loss: '' },
  won: 'Tres en raya.',
  last: 'La única casilla que quedaba.',
  noChoice: {
    win: 'Cualquier jugada ganaba.',
    draw: 'Si nadie fallaba, cualquier casilla llevaba al empate.',
    loss: 'Si tu rival no fallaba, ninguna jugada salvaba la partida.',
  },
  faults: {
    'missed-win': (better) => `En ${placeEs(better)} hacías tres en raya.`,
    'missed-fork': (better) =>
      `En ${placeEs(better)} hacías una doble amenaza, y solo se puede tapar una.`,
    'missed-block': (better) => `Tu rival tenía dos en línea y había que tapar ${placeEs(better)}.`,
    'allowed-fork': (better, reply) =>
      `Ahora tu rival puede marcar ${placeEs(reply)} y hacer una doble amenaza. ${safeEs(better, reply)}`,
    'slow-win': (better) =>
      `Marcar ${placeEs(better)} llevaba a una doble amenaza con cualquier respuesta.`,
    'slow-loss': (better, reply) =>
      `Ahora tu rival puede marcar ${placeEs(reply)} y forzar una doble amenaza. ${safeEs(better, reply)}`,
  },
  slip: (move, cell, loses) =>
    `Tu jugada ${move}, en ${placeEs(cell)}, ${loses ? 'dejó a tu rival una victoria segura' : 'dejó escapar la victoria'}.`,
  flawless: 'No regalaste nada en ninguna jugada.',
  chart: 'Cómo quedaste tras cada jugada, si nadie falla',
  before: 'antes de jugar',
};

export const ticTacToeCoachMessages: Localised<typeof en> = { es, en };

import { listed, type Localised } from '../../../kit/messages.ts';

export type Result = 'win' | 'draw' | 'loss';
export type Fault =
  'missed-win' | 'missed-fork' | 'missed-block' | 'allowed-fork' | 'slow-win' | 'slow-loss';

const en = {
  results: { win: 'win', draw: 'draw', loss: 'loss' },
  cellsThat: (result: Result, cells: readonly string[]): string =>
    `${{ win: 'To win', draw: 'To draw', loss: 'Losing' }[result]}: ${listed(cells, 'or')}.`,
  kept: { win: 'It keeps the win in hand.', draw: 'It holds the draw.', loss: '' },
  won: 'Three in a row.',
  last: 'The only cell left.',
  noChoice: {
    win: 'Every cell led to a win.',
    draw: 'With best play, every cell led to a draw.',
    loss: 'Against best play, no move could save the game.',
  },
  faults: {
    'missed-win': (better) => `${better} would have made three in a row at once.`,
    'missed-fork': (better) => `${better} was a fork: two threats, and only one can be blocked.`,
    'missed-block': (better) =>
      `A missed block: your rival had two in a line, and ${better} would have stopped it.`,
    'allowed-fork': (better, reply) =>
      `It lets your rival fork with ${reply}: two threats at once. ${better} was safe.`,
    'slow-win': (better) => `${better} would have led to a fork, whatever the answer.`,
    'slow-loss': (better, reply) =>
      `After ${reply} your rival can force a fork. ${better} was safe.`,
  } as Readonly<Record<Fault, (better: string, reply: string) => string>>,
  slip: (move: number, cell: number, loses: boolean): string =>
    `Your move ${move}, cell ${cell}, ${loses ? 'let your rival force a win' : 'let a win go'}.`,
  flawless: 'No move of yours gave anything away.',
  chart: 'Where each of your moves left you, against best play',
  before: 'before the move',
};

const es: typeof en = {
  results: { win: 'gana', draw: 'empata', loss: 'pierde' },
  cellsThat: (result, cells) =>
    `${{ win: 'Para ganar', draw: 'Para empatar', loss: 'Pierdes con' }[result]}: ${listed(cells, 'o')}.`,
  kept: { win: 'Mantiene la victoria a tu alcance.', draw: 'Mantiene el empate.', loss: '' },
  won: 'Tres en raya.',
  last: 'La única casilla que quedaba.',
  noChoice: {
    win: 'Cualquier jugada ganaba.',
    draw: 'Si nadie fallaba, cualquier casilla llevaba al empate.',
    loss: 'Si tu rival no fallaba, ninguna jugada salvaba la partida.',
  },
  faults: {
    'missed-win': (better) => `Con el ${better} hacías tres en raya.`,
    'missed-fork': (better) => `El ${better} era una doble amenaza, y solo se puede tapar una.`,
    'missed-block': (better) =>
      `Faltó tapar: tu rival tenía dos en línea y el ${better} lo impedía.`,
    'allowed-fork': (better, reply) =>
      `Deja a tu rival una doble amenaza con el ${reply}. El ${better} era seguro.`,
    'slow-win': (better) => `El ${better} llevaba a una doble amenaza con cualquier respuesta.`,
    'slow-loss': (better, reply) =>
      `Con el ${reply}, tu rival puede forzar una doble amenaza. El ${better} era seguro.`,
  },
  slip: (move, cell, loses) =>
    `Tu jugada ${move}, en la casilla ${cell}, ${loses ? 'dejó a tu rival una victoria segura' : 'dejó escapar la victoria'}.`,
  flawless: 'No regalaste nada en ninguna jugada.',
  chart: 'Cómo quedaste tras cada jugada, si nadie falla',
  before: 'antes de jugar',
};

export const texts: Localised<typeof en> = { es, en };

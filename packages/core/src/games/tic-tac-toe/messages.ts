import { explainer, listed, type Localised } from '../../kit/messages.ts';
import type { GameTexts } from '../../kit/module.ts';
import { cellName } from './notation.ts';
import type { TicTacToeTypes } from './types.ts';

const en: GameTexts<TicTacToeTypes> = {
  rules: [
    'Take turns to mark a cell of the 3 by 3 board. X goes first.',
    'Three of your marks in a row, column or diagonal win. A full board without a line is a draw.',
    'You can take a move back. When you play again, the other player starts.',
  ],
  notation: 'Type a cell from 1 to 9, counted in reading order.',
  prompt: ({ mark }) => `Choose a cell for your ${mark} (1-9).`,
  gestures: () => ({ arrow: 'move', confirm: 'mark' }),
  explain: explainer<TicTacToeTypes['problem']>({
    'not-a-cell': () => 'That is not a cell. Type a number from 1 to 9.',
    'cell-taken': ({ cell, free }) =>
      `Cell ${cell} is taken. Choose ${listed(free.map(String), 'or')}.`,
  }),
  narrate: ({ mark, last }) => (last === null ? '' : `${mark} on ${last} (${cellName(last).en}).`),
};

const es: typeof en = {
  rules: [
    'Por turnos, cada cual marca una casilla del tablero de 3 por 3. Empieza la X.',
    'Gana quien alinea tres marcas en una fila, columna o diagonal. Si el tablero se llena sin ninguna línea, hay empate.',
    'Puedes deshacer una jugada. Al jugar otra vez, empieza quien no empezó.',
  ],
  notation: 'Escribe una casilla del 1 al 9, contando en orden de lectura.',
  prompt: ({ mark }) => `Elige casilla para tu ${mark} (1-9).`,
  gestures: () => ({ arrow: 'mover', confirm: 'marcar' }),
  explain: explainer<TicTacToeTypes['problem']>({
    'not-a-cell': () => 'Eso no es una casilla. Escribe un número del 1 al 9.',
    'cell-taken': ({ cell, free }) =>
      `La casilla ${cell} está ocupada. Elige ${listed(free.map(String), free.at(-1) === 8 ? 'u' : 'o')}.`,
  }),
  narrate: ({ mark, last }) =>
    last === null ? '' : `${mark} en la ${last} (${cellName(last).es}).`,
};

export const ticTacToeMessages: Localised<typeof en> = { es, en };

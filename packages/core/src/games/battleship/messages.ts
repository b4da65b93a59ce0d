import { counted, explainer, type Localised } from '../../kit/messages.ts';
import type { GameTexts } from '../../kit/module.ts';
import { FLEET, shipName } from './fleet.ts';
import { cellName } from './sea.ts';
import type { BattleshipTypes, Ship } from './types.ts';

const the = (ship: Ship): string => `the ${shipName(ship, 'en')}`;

const en: GameTexts<BattleshipTypes> = {
  rules: [
    'Each player hides five ships on a board of 10 by 10: a carrier (5 cells), a battleship (4), a submarine (3), a destroyer (3) and a patrol boat (2).',
    'Ships lie straight, across or down, and never overlap. They may touch, unless you turn that off.',
    'Take turns to shoot. The answer is miss, hit, or sunk with the name of the ship. A hit shoots again; a miss passes the turn. Whoever sinks the whole fleet wins.',
  ],
  notation:
    'Place a ship by its top or left cell and h (across) or v (down), one at a time or all five: A1h B1h C1v C3v J9h. Or type "random". Shoot by typing a cell: B4.',
  prompt({ fleet }, { inHand }) {
    if (fleet) return 'Choose where to shoot (A1-J10).';
    if (!inHand) return 'Your fleet is ready. Confirm it to start.';
    return `Place ${the(inHand.ship)} (${FLEET[inHand.ship]} cells): A1h across, A1v down, or "random".`;
  },
  gestures: ({ fleet }) =>
    fleet
      ? { arrow: 'aim', confirm: 'fire' }
      : { arrow: 'move', rotate: 'rotate', confirm: 'place', shuffle: 'shuffle', back: 'pick up' },
  explain: explainer<BattleshipTypes['problem']>({
    'not-a-fleet': () =>
      'That is not a fleet. Give each ship its first cell and h or v, as in A1h B1h C1v C3v J9h, or type "random".',
    'ship-off-board': ({ ship }) =>
      `There ${the(ship)} would stick out of the board. It needs ${FLEET[ship]} cells: move it or turn it.`,
    'ships-overlap': ({ ship, other }) =>
      `There ${the(ship)} would lie on ${the(other)}. Choose free cells.`,
    'ships-touch': ({ ship, other }) =>
      `There ${the(ship)} would touch ${the(other)}. Leave a cell between them, at corners too.`,
    'not-a-cell': () =>
      'That is not a cell. Type a row from A to J and a column from 1 to 10, as in B4.',
    'cell-shot': ({ cell }) => `You have already shot at ${cell}. Choose another cell.`,
  }),
  narrate({ shots }) {
    const shot = shots.at(-1);
    if (!shot) return 'the fleet is in position.';
    const result = shot.sunk ? `${shipName(shot.sunk, 'en')} sunk!` : shot.hit ? 'hit!' : 'miss.';
    return `${cellName(shot.cell)}, ${result}`;
  },
  epilogue: ({ shots, incoming }) =>
    `${counted(shots.length, 'shot', 'shots')} against ${incoming.length}.`,
};

const el = (ship: Ship): string => `el ${shipName(ship, 'es')}`;

const es: typeof en = {
  rules: [
    'Cada cual esconde cinco barcos en un tablero de 10 por 10: un portaaviones (5 casillas), un acorazado (4), un submarino (3), un destructor (3) y un patrullero (2).',
    'Los barcos van en horizontal o en vertical y nunca se pisan. Pueden tocarse, salvo que lo desactives.',
    'Se dispara por turnos. La respuesta es agua, tocado o hundido, con el nombre del barco. Quien acierta repite; quien falla cede el turno. Gana quien hunde toda la flota.',
  ],
  notation:
    'Coloca cada barco con su casilla superior o izquierda y h (horizontal) o v (vertical), de uno en uno o los cinco: A1h B1h C1v C3v J9h. O escribe "azar". Para disparar, escribe una casilla: B4.',
  prompt({ fleet }, { inHand }) {
    if (fleet) return 'Elige dónde disparar (A1-J10).';
    if (!inHand) return 'Tu flota está lista. Confírmala para empezar.';
    return `Coloca ${el(inHand.ship)} (${FLEET[inHand.ship]} casillas): A1h, A1v o "azar".`;
  },
  gestures: ({ fleet }) =>
    fleet
      ? { arrow: 'apuntar', confirm: 'disparar' }
      : { arrow: 'mover', rotate: 'girar', confirm: 'poner', shuffle: 'al azar', back: 'quitar' },
  explain: explainer<BattleshipTypes['problem']>({
    'not-a-fleet': () =>
      'Eso no es una flota. Da a cada barco su primera casilla y h o v, como en A1h B1h C1v C3v J9h, o escribe "azar".',
    'ship-off-board': ({ ship }) =>
      `Ahí ${el(ship)} se sale del tablero. Necesita ${FLEET[ship]} casillas: muévelo o gíralo.`,
    'ships-overlap': ({ ship, other }) =>
      `Ahí ${el(ship)} choca con ${el(other)}. Elige casillas libres.`,
    'ships-touch': ({ ship, other }) =>
      `Ahí ${el(ship)} toca ${el(other)}. Deja una casilla entre ellos, también en diagonal.`,
    'not-a-cell': () =>
      'Eso no es una casilla. Escribe una fila de la A a la J y una columna del 1 al 10, como B4.',
    'cell-shot': ({ cell }) => `Ya disparaste a ${cell}. Elige otra casilla.`,
  }),
  narrate({ shots }) {
    const shot = shots.at(-1);
    if (!shot) return 'la flota está en posición.';
    const result = shot.sunk
      ? `¡${shipName(shot.sunk, 'es')} hundido!`
      : shot.hit
        ? '¡tocado!'
        : 'agua.';
    return `${cellName(shot.cell)}, ${result}`;
  },
  epilogue: ({ shots, incoming }) =>
    `${counted(shots.length, 'disparo', 'disparos')} contra ${incoming.length}.`,
};

export const battleshipMessages: Localised<typeof en> = { es, en };

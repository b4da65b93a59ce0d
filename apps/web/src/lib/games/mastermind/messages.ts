import type { Localised } from '@worldcraft/core';

const en = {
  how: [
    'Drag pegs to the holes, tap them, or press their numbers. Tap a hole to choose it.',
    'On a keyboard, the arrows change hole and colour, Backspace removes a peg and Enter plays the row.',
  ],
  set: 'Set your secret code',
  row: (row: number, rows: number): string => `Row ${row} of ${rows}`,
  hole: (hole: number): string => `Hole ${hole}`,
  marks: (blacks: number, whites: number): string => `${blacks} black, ${whites} white`,
  rows: (count: number): string => (count === 1 ? '1 row' : `${count} rows`),
  unbroken: 'Not broken',
  empty: 'empty',
  holes: 'Holes',
  colours: 'Colours',
  code: 'The code',
  setting: 'Setting the code',
  hidden: 'The code is hidden',
  late: 'Out of time',
  check: 'Check',
  hide: 'Hide it',
  remove: 'Remove a peg',
  shuffle: 'Shuffle',
  black: 'right place',
  white: 'wrong place',
};

const es: typeof en = {
  how: [
    'Arrastra las fichas a los huecos, tócalas o pulsa sus números. Toca un hueco para elegirlo.',
    'Con el teclado, las flechas cambian de hueco y de color, Retroceso quita una ficha y Enter juega la fila.',
  ],
  set: 'Pon tu código secreto',
  row: (row, rows) => `Fila ${row} de ${rows}`,
  hole: (hole) => `Hueco ${hole}`,
  marks: (blacks, whites) =>
    `${blacks} ${blacks === 1 ? 'negra' : 'negras'}, ${whites} ${whites === 1 ? 'blanca' : 'blancas'}`,
  rows: (count) => (count === 1 ? '1 fila' : `${count} filas`),
  unbroken: 'Sin descifrar',
  empty: 'vacío',
  holes: 'Huecos',
  colours: 'Colores',
  code: 'El código',
  setting: 'Poniendo el código',
  hidden: 'El código está oculto',
  late: 'Sin tiempo',
  check: 'Comprobar',
  hide: 'Esconder',
  remove: 'Quitar una ficha',
  shuffle: 'Al azar',
  black: 'en su sitio',
  white: 'en otro sitio',
};

export const mastermindMessages: Localised<typeof en> = { es, en };

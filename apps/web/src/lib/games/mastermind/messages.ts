import type { Localised } from '@worldcraft/core';

const en = {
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
  hidden: 'El código está oculto',
  late: 'Sin tiempo',
  check: 'Comprobar',
  hide: 'Esconder',
  remove: 'Quitar una ficha',
  shuffle: 'Al azar',
  black: 'en su sitio',
  white: 'en otro sitio',
};

export const texts: Localised<typeof en> = { es, en };

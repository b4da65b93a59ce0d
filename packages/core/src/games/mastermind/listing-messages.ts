import type { Localised } from '../../kit/messages.ts';

const en = {
  name: 'Mastermind',
  tagline: 'Break the colour code',
  duel: 'Duel',
  pegs: 'Pegs',
  colors: 'Colours',
  rows: 'Rows',
  repeats: 'Repeated colours',
  repeatsOff: 'No colour twice in a code or a guess',
  seconds: 'Seconds per row',
  tooFewColors: (pegs: number): string =>
    `Without repeats, ${pegs} pegs need at least ${pegs} colours.`,
};

const es: typeof en = {
  name: 'Mastermind',
  tagline: 'Descifra el código de colores',
  duel: 'Duelo',
  pegs: 'Fichas',
  colors: 'Colores',
  rows: 'Filas',
  repeats: 'Colores repetidos',
  repeatsOff: 'Ningún color se repite en un código ni en una fila',
  seconds: 'Segundos por fila',
  tooFewColors: (pegs) => `Sin repetir, ${pegs} fichas necesitan al menos ${pegs} colores.`,
};

export const listingMessages: Localised<typeof en> = { es, en };

import { figure, percent } from '../../../kit/figures.ts';
import { counted, type Localised } from '../../../kit/messages.ts';

const naming = (cells: readonly string[]): string =>
  cells.length > 0 ? `: ${cells.join(', ')}` : '';

const en = {
  likeliest: (cells: readonly string[]): string => `Likeliest to hit: ${cells.join(', ')}.`,
  try: (cell: string): string => `The master would fire at ${cell}.`,
  sunk: 'The whole fleet is sunk.',
  asGood: (chance: number): string =>
    `Its chance was ${percent(chance)}, a shot worthy of the master.`,
  worse: (chance: number, cell: string, best: number): string =>
    `Its chance was ${percent(chance)}; ${cell} had ${percent(best)}.`,
  wasted: (cell: string, best: number): string =>
    `Wasted: no ship could lie there. ${cell} had ${percent(best)}.`,
  lucky: 'A lucky hit.',
  unlucky: 'An unlucky miss.',
  waste: (count: number, cells: readonly string[]): string =>
    count === 0
      ? 'No shot was wasted.'
      : `${counted(count, 'shot', 'shots')} wasted where no ship could lie${naming(cells)}.`,
  luck: (hits: number, expected: number): string =>
    `Luck: ${counted(hits, 'hit', 'hits')}, where the same shots would get ${figure(expected, 'en')} on average.`,
  master: (shots: number, own: number | null): string =>
    `The master sinks this fleet in ${shots} shots${own === null ? '' : `; you took ${own}`}.`,
  chart: "Each shot's chance of a hit",
  best: 'the best cell',
  whichShip:
    'Say which ship sank: sunk-carrier, sunk-battleship, sunk-submarine, sunk-destroyer or sunk-patrol.',
  miss: 'Miss',
  hit: 'Hit',
  sinking: (ship: string): string => `Sunk: ${ship}`,
  notation:
    'Each shot is the cell, then the reply: B4=miss, C5=hit, C6=sunk-patrol. The ships are carrier, battleship, submarine, destroyer and patrol.',
};

const es: typeof en = {
  likeliest: (cells) => `Donde es más fácil acertar: ${cells.join(', ')}.`,
  try: (cell) => `El maestro dispararía a ${cell}.`,
  sunk: 'Toda la flota está hundida.',
  asGood: (chance) => `Su probabilidad era del ${percent(chance)}: un disparo digno del maestro.`,
  worse: (chance, cell, best) =>
    `Su probabilidad era del ${percent(chance)}; la de ${cell}, del ${percent(best)}.`,
  wasted: (cell, best) =>
    `Desperdiciado: ahí no cabía ningún barco. ${cell} tenía un ${percent(best)}.`,
  lucky: 'Un golpe de suerte.',
  unlucky: 'Fallar fue mala suerte.',
  waste: (count, cells) =>
    count === 0
      ? 'No desperdiciaste ningún disparo.'
      : `${counted(count, 'disparo desperdiciado', 'disparos desperdiciados')} donde no cabía ningún barco${naming(cells)}.`,
  luck: (hits, expected) =>
    `Suerte: ${counted(hits, 'acierto', 'aciertos')}, cuando lo esperable con esos disparos era ${figure(expected, 'es')}.`,
  master: (shots, own) =>
    `El maestro hunde esta flota en ${shots} disparos${own === null ? '' : `; tú, en ${own}`}.`,
  chart: 'Probabilidad de acertar de cada disparo',
  best: 'la mejor casilla',
  whichShip:
    'Indica qué barco se hundió: hundido-portaaviones, hundido-acorazado, hundido-submarino, hundido-destructor o hundido-patrullero.',
  miss: 'Agua',
  hit: 'Tocado',
  sinking: (ship) => `Hundido: ${ship}`,
  notation:
    'Cada disparo es la casilla y luego la respuesta: B4=agua, C5=tocado, C6=hundido-patrullero. Los barcos son portaaviones, acorazado, submarino, destructor y patrullero.',
};

export const battleshipCoachMessages: Localised<typeof en> = { es, en };

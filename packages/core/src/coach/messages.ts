import { listed, type Localised } from '../kit/messages.ts';

const en = {
  noMoves: 'This game ended before there was a move to judge.',
  tooFewMoves: 'There were too few moves to judge for an accuracy.',
  undone: 'Later taken back.',
  suspect: 'May be mistyped',
  grades: {
    best: 'Best',
    good: 'Good',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
  },
  review: 'Review',
  replay: 'Replay',
  accuracy: 'Accuracy',
  start: 'The start of the game.',
  judging: (name: string): string => `Player under review: ${name}.`,
  broken: 'This game cannot be replayed: its record is damaged, or comes from a newer version.',
  notAClue: (row: number): string => `Row ${row} was not understood.`,
  tooMany: (max: number): string => `Too many rows: the most is ${max}.`,
  contradiction: (rows: readonly number[]): string =>
    rows.length === 0
      ? 'These replies contradict each other, and no single slip explains it. Check them all.'
      : `These replies contradict each other. Row ${listed(rows.map(String), 'or')} may be mistyped.`,
};

const es: typeof en = {
  noMoves: 'Esta partida terminó antes de que hubiera una jugada que juzgar.',
  tooFewMoves: 'Hubo muy pocas jugadas que juzgar para calcular la precisión.',
  undone: 'Se deshizo después.',
  suspect: 'Puede estar mal anotada',
  grades: {
    best: 'La mejor',
    good: 'Buena',
    inaccuracy: 'Imprecisión',
    mistake: 'Error',
    blunder: 'Error grave',
  },
  review: 'Análisis',
  replay: 'Repetición',
  accuracy: 'Precisión',
  start: 'El comienzo de la partida.',
  judging: (name) => `Jugadas analizadas: ${name}.`,
  broken:
    'No se puede repetir esta partida: su registro está dañado o es de una versión más nueva.',
  notAClue: (row) => `No se entiende la fila ${row}.`,
  tooMany: (max) => `Hay demasiadas filas: el máximo es ${max}.`,
  contradiction: (rows) =>
    rows.length === 0
      ? 'Estas respuestas se contradicen, y no basta con corregir una. Revísalas todas.'
      : `Estas respuestas se contradicen. Puede que esté mal anotada la fila ${listed(rows.map(String), 'o la')}.`,
};

/** The coach's words that belong to no one game. */
export const coachMessages: Localised<typeof en> = { es, en };

import { listed, type Localised } from '../kit/messages.ts';

const en = {
  noMoves: 'This game ended before there was a move to judge.',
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
  judging: (name: string): string => `These are the moves of: ${name}.`,
  broken: 'This game cannot be replayed: its record is damaged, or comes from a newer version.',
  notAClue: (row: number): string => `Row ${row} was not understood.`,
  tooMany: (max: number): string => `That is more than the ${max} rows that can be weighed.`,
  contradiction: (rows: readonly number[]): string =>
    rows.length === 0
      ? 'These replies contradict each other, and more than one of them must be wrong.'
      : `These replies contradict each other. Row ${listed(rows.map(String), 'or')} may be mistyped.`,
};

const es: typeof en = {
  noMoves: 'Esta partida terminó antes de que hubiera una jugada que juzgar.',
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
  judging: (name) => `Estas son las jugadas de: ${name}.`,
  broken:
    'No se puede repetir esta partida: su registro está dañado o es de una versión más nueva.',
  notAClue: (row) => `No se entiende la fila ${row}.`,
  tooMany: (max) => `Son más de las ${max} filas que se pueden tener en cuenta.`,
  contradiction: (rows) =>
    rows.length === 0
      ? 'Estas respuestas se contradicen, y tiene que haber más de una equivocada.'
      : `Estas respuestas se contradicen. Puede que esté mal anotada la fila ${listed(rows.map(String), 'o la')}.`,
};

/** The coach's words that belong to no one game. */
export const coachTexts: Localised<typeof en> = { es, en };

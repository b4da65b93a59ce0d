import { counted, type Localised } from '../kit/messages.ts';
import type { Pack } from './pack.ts';

/** The wording of a pack's size, and of the rows that were skipped. */
export interface PackMessages {
  readonly size: Readonly<Record<Pack['kind'], (count: number) => string>>;
  readonly row: (row: number) => string;
  readonly skipped: (count: number) => string;
}

/** How a pack, and the rows of its file that could not be used, are reported. */
export const packMessages: Localised<PackMessages> = {
  es: {
    size: {
      questions: (count) => counted(count, 'pregunta', 'preguntas'),
      words: (count) => counted(count, 'palabra', 'palabras'),
    },
    row: (row) => `Fila ${row}`,
    skipped: (count) => (count === 1 ? 'Se omitió 1 fila' : `Se omitieron ${count} filas`),
  },
  en: {
    size: {
      questions: (count) => counted(count, 'question', 'questions'),
      words: (count) => counted(count, 'word', 'words'),
    },
    row: (row) => `Row ${row}`,
    skipped: (count) => `${counted(count, 'row was', 'rows were')} skipped`,
  },
};

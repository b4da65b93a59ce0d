import { counted, type Localised } from '../kit/messages.ts';
import type { Pack } from './pack.ts';

/** The wording of a pack's size, of the rows that were skipped, and of the loss of a pack. */
export interface PackMessages {
  readonly size: Readonly<Record<Pack['kind'], (count: number) => string>>;
  readonly row: (row: number) => string;
  readonly skipped: (count: number) => string;
  readonly remove: string;
  readonly removeQuestion: (pack: Pack) => string;
  readonly replace: string;
  readonly replaceQuestion: (old: Pack, replacement: Pack) => string;
}

function sizeOf({ kind, items }: Pack, { size }: PackMessages): string {
  return size[kind](items.length);
}

const en: PackMessages = {
  size: {
    questions: (count) => counted(count, 'question', 'questions'),
    words: (count) => counted(count, 'word', 'words'),
  },
  row: (row) => `Row ${row}`,
  skipped: (count) => `${counted(count, 'row was', 'rows were')} skipped`,
  remove: 'Remove',
  removeQuestion: (pack) =>
    `Remove "${pack.name}"? You will lose its ${sizeOf(pack, en)}. The games played with it are kept.`,
  replace: 'Replace',
  replaceQuestion: (old, replacement) =>
    `Replace "${old.name}"? You will lose its ${sizeOf(old, en)}. The new pack has ${sizeOf(replacement, en)}.`,
};

const es: typeof en = {
  size: {
    questions: (count) => counted(count, 'pregunta', 'preguntas'),
    words: (count) => counted(count, 'palabra', 'palabras'),
  },
  row: (row) => `Fila ${row}`,
  skipped: (count) => (count === 1 ? 'Se omitió 1 fila' : `Se omitieron ${count} filas`),
  remove: 'Eliminar',
  removeQuestion: (pack) =>
    `¿Eliminar "${pack.name}"? Perderás lo que contiene: ${sizeOf(pack, es)}. Sus partidas se conservan.`,
  replace: 'Reemplazar',
  replaceQuestion: (old, replacement) =>
    `¿Reemplazar "${old.name}"? Perderás lo que contiene: ${sizeOf(old, es)}. El paquete nuevo tiene ${sizeOf(replacement, es)}.`,
};

/** What both front ends say about a pack. */
export const packMessages: Localised<PackMessages> = { es, en };

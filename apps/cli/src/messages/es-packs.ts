import { packTexts } from '@worldcraft/core';
import type * as english from './en-packs.ts';

export const files: typeof english.files = {
  missing: (path) => `No existe ese archivo o carpeta: ${path}`,
  exists: (path) => `${path} ya existe y no se ha tocado. Elige otro nombre.`,
  folder: (path) => `${path} es una carpeta. Indica un archivo.`,
  unusable: (path, code) => `No se puede abrir ${path} (${code}).`,
  output: 'la salida',
  noRoom: (path) => `No queda espacio para escribir ${path}.`,
  written: (path) => `Guardado en ${path}.`,
};

export const packs: typeof english.packs = {
  ...packTexts.es,
  kinds: { questions: 'preguntas', words: 'palabras' },
  headings: ['Paquete', 'Contiene', 'Origen'],
  builtIn: 'incluido',
  own: 'tuyo',
  more: (count) => `...y ${count} más. "worldcraft packs show" las muestra todas.`,
  added: (name, size, game) =>
    `Se guardó "${name}", con ${size}. Para jugar: worldcraft play ${game} --pack "${name}"`,
  removed: (name) => `Se eliminó "${name}". Sus partidas se conservan.`,
  rename: 'Indica uno con --name.',
  renameOrReplace: 'Indica otro nombre con --name, o añade --replace.',
  cannotRemove: 'Los paquetes incluidos no se pueden eliminar.',
  unknown: (name) => `No existe el paquete "${name}". "worldcraft packs" los muestra.`,
  unknownOrMissing: (name) =>
    `No hay ningún paquete ni archivo "${name}". "worldcraft packs" muestra los paquetes.`,
  wrongKind: (name, kind, game) =>
    `"${name}" contiene ${kind}. Juégalo con: worldcraft play ${game}`,
  noSuchCategory: (typed, known) =>
    `El paquete no tiene la categoría "${typed}". ${known ? `Tiene: ${known}.` : 'No tiene ninguna.'}`,
  playingWithout: (count, path) =>
    `Filas omitidas: ${count}. Para ver por qué: worldcraft packs check "${path}"`,
  whichKind: 'La plantilla debe ser una de estas: preguntas, palabras.',
  misses: 'Tus fallos',
  retry: 'Repasar los fallos',
};

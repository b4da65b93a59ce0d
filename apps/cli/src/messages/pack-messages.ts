import type { Localised } from '@worldcraft/core';
import { packMessages as shared } from '@worldcraft/core';

const en = {
  files: {
    missing: (path: string): string => `There is no such file or folder: ${path}`,
    exists: (path: string): string =>
      `${path} already exists, and was left as it is. Choose another name.`,
    folder: (path: string): string => `${path} is a folder. Name a file.`,
    unusable: (path: string, code: string): string => `${path} cannot be opened (${code}).`,
    output: 'the output',
    noRoom: (path: string): string => `There is no space left to write ${path}.`,
    written: (path: string): string => `Written to ${path}.`,
  },
  packs: {
    ...shared.en,
    kinds: { questions: 'questions', words: 'words' },
    headings: ['Pack', 'Holds', 'Source'],
    builtIn: 'built-in',
    own: 'yours',
    more: (count: number): string =>
      `...and ${count} more. "worldcraft packs show" lists them all.`,
    added: (name: string, size: string, game: string): string =>
      `Kept "${name}", with ${size}. To play: worldcraft play ${game} --pack "${name}"`,
    removed: (name: string): string => `"${name}" was removed. The games played with it are kept.`,
    unchanged: (name: string): string =>
      `"${name}" was left as it is. To skip the question, add --yes.`,
    rename: 'Give one with --name.',
    renameOrReplace: 'Give another name with --name, or add --replace.',
    cannotRemove: 'A built-in pack cannot be removed.',
    unknown: (name: string): string => `There is no pack "${name}". "worldcraft packs" lists them.`,
    unknownOrMissing: (name: string): string =>
      `There is no pack or file "${name}". "worldcraft packs" lists the packs.`,
    wrongKind: (name: string, kind: string, game: string): string =>
      `"${name}" holds ${kind}. Play it with: worldcraft play ${game}`,
    noSuchCategory: (typed: string, known: string): string =>
      `The pack has no category "${typed}". ${known ? `It has: ${known}.` : 'It has none.'}`,
    playingWithout: (count: number, path: string): string =>
      `Rows left out: ${count}. To see why: worldcraft packs check "${path}"`,
    whichKind: 'The template must be one of: questions, words.',
    misses: 'Your misses',
  },
};

const es: typeof en = {
  files: {
    missing: (path) => `No existe ese archivo o carpeta: ${path}`,
    exists: (path) => `${path} ya existe y no se ha tocado. Elige otro nombre.`,
    folder: (path) => `${path} es una carpeta. Indica un archivo.`,
    unusable: (path, code) => `No se puede abrir ${path} (${code}).`,
    output: 'la salida',
    noRoom: (path) => `No queda espacio para escribir ${path}.`,
    written: (path) => `Guardado en ${path}.`,
  },
  packs: {
    ...shared.es,
    kinds: { questions: 'preguntas', words: 'palabras' },
    headings: ['Paquete', 'Contiene', 'Origen'],
    builtIn: 'incluido',
    own: 'tuyo',
    more: (count) => `...y ${count} más. "worldcraft packs show" las muestra todas.`,
    added: (name, size, game) =>
      `Se guardó "${name}", con ${size}. Para jugar: worldcraft play ${game} --pack "${name}"`,
    removed: (name) => `Se eliminó "${name}". Sus partidas se conservan.`,
    unchanged: (name) => `"${name}" se queda como estaba. Para omitir la pregunta, añade --yes.`,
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
  },
};

export const packMessages: Localised<typeof en> = { es, en };

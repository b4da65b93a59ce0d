import type { Localised } from '@worldcraft/core';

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
};

export const fileMessages: Localised<typeof en> = { es, en };

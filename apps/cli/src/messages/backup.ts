import type { Localised } from '@worldcraft/core';

const en = {
  backup: {
    written: (path: string, what: string): string => `Backup saved to ${path}: ${what}.`,
    earlierKept: (path: string): string =>
      `The backup that was there may hold something that is not on this device, so it was kept as ${path}.`,
    leftOut: (place: string): string => `${place} is damaged, and was left out of the backup.`,
    copyInstead: 'Copy the data folder instead.',
    unchanged: 'Nothing was changed.',
  },
};

const es: typeof en = {
  backup: {
    written: (path, what) => `Copia de seguridad guardada en ${path}: ${what}.`,
    earlierKept: (path) =>
      `La copia anterior puede tener algo que no está en este equipo, así que se ha conservado como ${path}.`,
    leftOut: (place) => `${place} está dañado y se ha quedado fuera de la copia.`,
    copyInstead: 'Copia la carpeta de datos en su lugar.',
    unchanged: 'No se ha cambiado nada.',
  },
};

export const backupMessages: Localised<typeof en> = { es, en };

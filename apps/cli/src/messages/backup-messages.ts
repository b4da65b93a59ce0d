import type { Localised } from '@worldcraft/core';

const en = {
  backup: {
    written: (path: string, what: string): string => `Backup saved to ${path}: ${what}.`,
    earlierKept: (path: string): string =>
      `The backup that was there may hold something that is not on this device, so it was kept as ${path}.`,
    leftOut: (place: string): string => `${place} is damaged, and was left out of the backup.`,
    copyInstead: 'Copy the data folder instead.',
    restoreTitle: 'Restore a backup',
    name: 'NAME',
    joinHelp:
      'Join this player of the backup to the one here who may be the same person (repeatable)',
    keepApartHelp: 'Keep apart, without asking, any others who may be two people',
    notInBackup: (name: string): string => `There is no player ${name} in this backup.`,
    howToJoin: (name: string): string => `If they are one person, restore with --join ${name}.`,
    howToJoinLater: (name: string): string =>
      `If they are one person, remove the player who has just been added, and restore again with --join ${name}.`,
    cancelled: 'The restore was cancelled.',
  },
};

const es: typeof en = {
  backup: {
    written: (path, what) => `Copia de seguridad guardada en ${path}: ${what}.`,
    earlierKept: (path) =>
      `La copia anterior puede tener algo que no está en este equipo, así que se ha conservado como ${path}.`,
    leftOut: (place) => `${place} está dañado y se ha quedado fuera de la copia.`,
    copyInstead: 'Copia la carpeta de datos en su lugar.',
    restoreTitle: 'Restaurar una copia',
    name: 'NOMBRE',
    joinHelp:
      'Une a este jugador de la copia con el de aquí que puede ser la misma persona (se puede repetir)',
    keepApartHelp: 'Deja aparte, sin preguntar, a los demás que puedan ser dos personas',
    notInBackup: (name) => `En esta copia no hay ningún jugador ${name}.`,
    howToJoin: (name) => `Si son la misma persona, restaura con --join ${name}.`,
    howToJoinLater: (name) =>
      `Si son la misma persona, elimina al jugador que se acaba de añadir y restaura de nuevo con --join ${name}.`,
    cancelled: 'Se ha cancelado la restauración.',
  },
};

export const backupMessages: Localised<typeof en> = { es, en };

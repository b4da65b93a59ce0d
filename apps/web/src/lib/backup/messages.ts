import type { Localised } from '@worldcraft/core';

const en = {
  title: 'Backup',
  about:
    'Players, games, packs and quiz reports live only in this browser. A backup keeps them safe, and takes them to another device or to the terminal.',
  download: 'Download a backup',
  choose: 'Restore a backup',
  restore: 'Restore',
  working: 'Working on it…',
  downloaded: (what: string): string => `Backup downloaded: ${what}.`,
  leftOut: (count: number): string =>
    count === 1 ? '1 damaged item was left out.' : `${count} damaged items were left out.`,
  nothingLost: 'Every result already here will be kept.',
  unreadable: 'The file could not be opened.',
  notMade: 'The backup could not be made.',
  notRestored: 'The backup could not be saved in this browser.',
};

const es: typeof en = {
  title: 'Copia de seguridad',
  about:
    'Los jugadores, las partidas, los paquetes y los informes de concursos solo están en este navegador. Con una copia no se pierden, y puedes llevarlos a otro dispositivo o a la terminal.',
  download: 'Descargar una copia',
  choose: 'Restaurar una copia',
  restore: 'Restaurar',
  working: 'Un momento…',
  downloaded: (what) => `Copia descargada: ${what}.`,
  leftOut: (count) =>
    count === 1
      ? 'Se ha quedado fuera 1 elemento dañado.'
      : `Se han quedado fuera ${count} elementos dañados.`,
  nothingLost: 'Se conservarán todos los resultados que ya hay aquí.',
  unreadable: 'No se ha podido abrir el archivo.',
  notMade: 'No se ha podido hacer la copia.',
  notRestored: 'No se ha podido guardar la copia en este navegador.',
};

export const backupPanelMessages: Localised<typeof en> = { es, en };

import type { Localised } from '@worldcraft/core';

const en = {
  ways: {
    live: 'Live',
    friends: 'With friends',
    homework: 'Homework',
    teams: 'Teams on one screen',
  },
  fileUnder: 'Class',
  classExample: 'Such as 5B',
  ofClass: (name: string): string => `Class ${name}`,
  classes: 'Your classes',
  running: 'Under way',
  reports: 'Reports',
  unfinished: 'Unfinished',
  stillOpen: (title: string): string => `“${title}” is still under way.`,
  stale: 'The server could not be reached, so some homework may have later marks than these.',
  resume: 'Go back to it',
  showCode: 'Show the code',
  report: 'Report',
  code: (code: string): string => `Code ${code}`,
  due: (day: string): string => `Due ${day}`,
  wasDue: (day: string): string => `Was due ${day}`,
  players: (count: number): string => (count === 1 ? '1 player' : `${count} players`),
  teams: (count: number): string => (count === 1 ? '1 team' : `${count} teams`),
  average: (mark: string): string => `Average ${mark}`,
  more: 'Show more',
};

const es: typeof en = {
  ways: {
    live: 'En directo',
    friends: 'Con amigos',
    homework: 'Tarea',
    teams: 'Por equipos',
  },
  fileUnder: 'Clase',
  classExample: 'Por ejemplo, 5.º B',
  ofClass: (name) => `Clase ${name}`,
  classes: 'Tus clases',
  running: 'En marcha',
  reports: 'Informes',
  unfinished: 'Sin terminar',
  stillOpen: (title) => `«${title}» sigue en marcha.`,
  stale:
    'No se pudo contactar con el servidor, así que alguna tarea puede tener notas más recientes.',
  resume: 'Continuar',
  showCode: 'Ver el código',
  report: 'Informe',
  code: (code) => `Código ${code}`,
  due: (day) => `Hasta el ${day}`,
  wasDue: (day) => `Se cerró el ${day}`,
  players: (count) => (count === 1 ? '1 participante' : `${count} participantes`),
  teams: (count) => (count === 1 ? '1 equipo' : `${count} equipos`),
  average: (mark) => `Media: ${mark}`,
  more: 'Mostrar más',
};

/** How a device's quizzes are named, wherever they are listed. */
export const listMessages: Localised<typeof en> = { es, en };

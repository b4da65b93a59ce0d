import type { Localised } from '@worldcraft/core';
import { registrationTexts } from '@worldcraft/core/players';

const en = {
  ...registrationTexts.en,
  intro: 'Registering gives you a level and a world. It all stays on this device.',
  cdia: 'CDIA',
  cdiaHint: 'Make up your ASCII identification code. For example: Maria@=z+w',
  met: 'Met',
  unmet: 'Not met',
  birthDate: 'Birth date (DD/MM/YYYY)',
  alias: 'Alias',
  aliasHint: '5 to 24 characters, with no spaces.',
  asGuest: 'Play as a guest',
  notSaved: 'The player could not be saved on this device. You can still play.',
  welcome: (alias: string): string => `Welcome, ${alias}!`,
  yourWorld: 'Your world awaits',
  letsPlay: 'Choose a game',

  who: 'Who is playing?',
  guestNote: 'Playing as a guest',
  guestName: 'Add a guest',
  guestHint: 'With a name, your games are kept apart from everyone else’s.',
  add: 'Add',
  remove: 'Remove player',
  removeQuestion: (alias: string): string =>
    `Remove ${alias} and all their games? This cannot be undone.`,
  unfinished: 'Unfinished games',
  discard: 'Discard',
  discardQuestion: 'The game will be thrown away. It does not count as a loss.',
  stats: 'Statistics',
  played: 'Played',
  won: 'Won',
  bestStreak: 'Best streak',
  tally: (wins: number, draws: number, losses: number): string =>
    `${wins} won, ${draws} drawn, ${losses} lost`,
  streak: (wins: number): string => `${wins} in a row`,
  history: 'History',
  none: 'No finished games yet. They will show up here.',
  overTime: 'Over time',
  review: 'Review',
  showMore: 'Show more',
  results: { win: 'Win', loss: 'Loss', draw: 'Draw' },
};

const es: typeof en = {
  ...registrationTexts.es,
  intro: 'Al registrarte recibes un nivel y un mundo. Todo se queda en este dispositivo.',
  cdia: 'CDIA',
  cdiaHint: 'Inventa tu código de identificación ASCII. Por ejemplo: Maria@=z+w',
  met: 'Se cumple',
  unmet: 'No se cumple',
  birthDate: 'Fecha de nacimiento (DD/MM/AAAA)',
  alias: 'Alias',
  aliasHint: 'De 5 a 24 caracteres, sin espacios.',
  asGuest: 'Jugar como invitado',
  notSaved: 'No se pudo guardar el jugador en este dispositivo. Puedes jugar igualmente.',
  welcome: (alias) => `¡Te damos la bienvenida, ${alias}!`,
  yourWorld: 'Tu mundo te espera',
  letsPlay: 'Elegir un juego',

  who: '¿Quién juega?',
  guestNote: 'Juegas como invitado',
  guestName: 'Añadir un invitado',
  guestHint: 'Con un nombre, tus partidas no se mezclan con las de los demás.',
  add: 'Añadir',
  remove: 'Eliminar jugador',
  removeQuestion: (alias) => `¿Eliminar a ${alias} y todas sus partidas? No se puede deshacer.`,
  unfinished: 'Partidas sin terminar',
  discard: 'Descartar',
  discardQuestion: 'La partida se borrará. No cuenta como derrota.',
  stats: 'Estadísticas',
  played: 'Jugadas',
  won: 'Ganadas',
  bestStreak: 'Mejor racha',
  tally: (wins, draws, losses) => `Ganadas: ${wins}, empates: ${draws}, perdidas: ${losses}`,
  streak: (wins) => `${wins} seguidas`,
  history: 'Historial',
  none: 'Todavía no hay partidas terminadas. Aparecerán aquí.',
  overTime: 'Evolución',
  review: 'Análisis',
  showMore: 'Ver más',
  results: { win: 'Victoria', loss: 'Derrota', draw: 'Empate' },
};

export const texts: Localised<typeof en> = { es, en };

export function dateAndTime(instant: string, language: string): string {
  const locale = language === 'en' ? 'en-GB' : language;
  return new Date(instant).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

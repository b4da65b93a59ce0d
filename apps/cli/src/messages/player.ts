import type { Localised } from '@worldcraft/core';
import { registrationMessages } from '@worldcraft/core/players';

const en = {
  register: {
    ...registrationMessages.en,
    step: (step: number): string => `Register: step ${step} of 4`,
    cdiaIntro:
      'Make up your CDIA, the ASCII identification code that is yours alone. It looks like this: Maria@=z+w',
    cdia: 'Your CDIA',
    birthIntro: `Your age decides your world. ${registrationMessages.en.dateNotStored}`,
    birthDate: 'Your birth date (DD/MM/YYYY)',
    aliasIntro: 'Your alias is the name that the arcade will call you by.',
    alias: 'Your alias (5 to 24 characters, no spaces)',
    welcome: (alias: string): string => `Welcome to WorldCraft ASCII, ${alias}!`,
    namedGuest: 'Play as a guest, with my name',
    anonymousGuest: 'Play as a guest, with no name',
    notNow: 'Not now',
    cancelled: 'You left the form, so nobody was registered.',
    unfinished:
      'The registration was not finished, so nobody was registered. It needs a CDIA, a birth date, an alias, and a level or --new.',
  },
  players: {
    who: 'Who is playing?',
    anonymous: 'Guest',
    guest: 'guest',
    noName: 'A guest with no name',
    newGuest: 'New guest',
    guestIntro: "With a name, your games are kept apart from everyone else's.",
    name: 'Your name',
    remove: 'Remove a player',
    none: 'Nobody has registered yet. Try "worldcraft register".',
    headings: ['Alias', 'CDIA', 'World', 'Level'],
    standing: (world: number, level: number): string => `World ${world}, level ${level}`,
    playingAs: (player: string): string => `Playing as: ${player}`,
    confirm: (alias: string): string =>
      `Remove ${alias} and all their games? This cannot be undone.`,
    removed: (alias: string): string => `${alias} was removed, with their games.`,
    kept: (alias: string): string =>
      `${alias} was not removed. To remove without being asked, add --yes.`,
  },
  history: {
    none: 'No finished games yet.',
    headings: ['#', 'When', 'Game', 'Player', 'Result', 'Rival'],
    results: { win: 'Win', loss: 'Loss', draw: 'Draw' },
    more: (shown: number, all: number): string =>
      `The latest ${shown} of ${all}. --limit shows more.`,
  },
  stats: { headings: ['Game', 'Won', 'Drawn', 'Lost', 'Streak (best)', ''] },
};

const es: typeof en = {
  register: {
    ...registrationMessages.es,
    step: (step) => `Registro: paso ${step} de 4`,
    cdiaIntro:
      'Inventa tu CDIA, el código de identificación ASCII que será solo tuyo. Por ejemplo: Maria@=z+w',
    cdia: 'Tu CDIA',
    birthIntro: `Tu edad decide tu mundo. ${registrationMessages.es.dateNotStored}`,
    birthDate: 'Tu fecha de nacimiento (DD/MM/AAAA)',
    aliasIntro: 'Tu alias es el nombre con el que aparecerás en los juegos.',
    alias: 'Tu alias (de 5 a 24 caracteres, sin espacios)',
    welcome: (alias) => `¡Te damos la bienvenida a WorldCraft ASCII, ${alias}!`,
    namedGuest: 'Jugar como invitado, con nombre',
    anonymousGuest: 'Jugar como invitado, sin nombre',
    notNow: 'Ahora no',
    cancelled: 'Saliste del formulario, así que no se registró a nadie.',
    unfinished:
      'El registro quedó sin terminar y no se registró a nadie. Hacen falta CDIA, fecha de nacimiento, alias, y un nivel o --new.',
  },
  players: {
    who: '¿Quién juega?',
    anonymous: 'Invitado',
    guest: 'invitado',
    noName: 'Invitado sin nombre',
    newGuest: 'Nuevo invitado',
    guestIntro: 'Con un nombre, tus partidas no se mezclan con las de los demás.',
    name: 'Tu nombre',
    remove: 'Eliminar un jugador',
    none: 'Todavía no se ha registrado nadie. Prueba con "worldcraft register".',
    headings: ['Alias', 'CDIA', 'Mundo', 'Nivel'],
    standing: (world, level) => `Mundo ${world}, nivel ${level}`,
    playingAs: (player) => `Juegas como: ${player}`,
    confirm: (alias) => `¿Eliminar a ${alias} y todas sus partidas? No se puede deshacer.`,
    removed: (alias) => `Se eliminó a ${alias}, con sus partidas.`,
    kept: (alias) => `No se eliminó a ${alias}. Para eliminar sin confirmación, añade --yes.`,
  },
  history: {
    none: 'Todavía no hay partidas terminadas.',
    headings: ['#', 'Cuándo', 'Juego', 'Jugador', 'Resultado', 'Rival'],
    results: { win: 'Victoria', loss: 'Derrota', draw: 'Empate' },
    more: (shown, all) => `Las últimas ${shown} de ${all}. Con --limit se ven más.`,
  },
  stats: { headings: ['Juego', 'Ganadas', 'Empates', 'Perdidas', 'Racha (mejor)', ''] },
};

export const playerMessages: Localised<typeof en> = { es, en };

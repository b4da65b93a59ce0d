import type { Localised } from '@worldcraft/core';

const en = {
  lacks: {
    server:
      'Online play needs a WorldCraft server, such as the one that "worldcraft serve" runs, and this copy of the site has none.',
    connection: 'Online play needs a connection to the server, and there is none just now.',
  },
  invites: (name: string): string => `${name} invites you to play`,
  playing: (names: readonly string[]): string => `${names.join(' and ')} are playing`,
  name: 'Your name',
  nameHint: 'Only this name is sent.',
  badName: 'Type a name of up to 24 letters.',
  join: 'Join',
  watch: 'Watch',
  reload: 'Reload',
  otherCode: 'Type another code',
  changePlayer: 'Change player',
  terms: {
    friend: 'Your friend',
    guesser: 'Who guesses',
    setter: 'Who sets the secret',
    clock: 'Time for each move',
    noLimit: 'No limit',
    yes: 'Yes',
    no: 'No',
  },
  away: 'away',
  sending: 'Sending your move...',
  react: 'React',
  reactions: 'Reactions',
  mute: 'Mute reactions',
  remind: 'Remind',
  clockOf: (name: string): string => `Time left: ${name}`,
};

const es: typeof en = {
  lacks: {
    server:
      'Para jugar en línea hace falta un servidor de WorldCraft, como el que arranca «worldcraft serve», y esta copia del sitio no lo tiene.',
    connection: 'Para jugar en línea hace falta conexión con el servidor, y ahora no la hay.',
  },
  invites: (name) => `${name} te invita a jugar`,
  playing: (names) => names.join(' contra '),
  name: 'Tu nombre',
  nameHint: 'Solo se envía este nombre.',
  badName: 'Escribe un nombre de hasta 24 letras.',
  join: 'Unirse',
  watch: 'Mirar',
  reload: 'Recargar',
  otherCode: 'Escribir otro código',
  changePlayer: 'Cambiar de jugador',
  terms: {
    friend: 'Tu rival',
    guesser: 'Quién adivina',
    setter: 'Quién pone el secreto',
    clock: 'Tiempo por jugada',
    noLimit: 'Sin límite',
    yes: 'Sí',
    no: 'No',
  },
  away: 'ausente',
  sending: 'Enviando tu jugada...',
  react: 'Reaccionar',
  reactions: 'Reacciones',
  mute: 'Silenciar reacciones',
  remind: 'Avisar',
  clockOf: (name) => `Tiempo restante: ${name}`,
};

/** What a friend may read between the link and the board. The rest loads with its screen. */
export const roomMessages: Localised<typeof en> = { es, en };

import type { Localised } from '@worldcraft/core';

const en = {
  unknown: 'No game or quiz has that code. It may be mistyped, cancelled or too old.',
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
  unknown:
    'No hay ninguna partida ni concurso con ese código. Puede estar mal escrito, o ya no existir.',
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

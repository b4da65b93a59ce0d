import type { Localised } from '../kit/messages.ts';
import type { SeatStanding } from '../storage/seat.ts';
import { type Reaction, TRANSFER_MINUTES } from './wire.ts';

const standings: Readonly<Record<SeatStanding, (rival: string) => string>> = {
  joining: () => 'Joining',
  invited: () => 'Nobody has joined yet',
  turn: () => 'Your turn',
  waiting: (rival) => `${rival}'s turn`,
  rematch: () => 'Rematch offered',
  result: () => 'Over: see how it ended',
  over: () => 'Over',
  gone: () => 'No longer on the server',
};

const reactions: Readonly<Record<Reaction, string>> = {
  hello: 'Hello!',
  'well-played': 'Well played!',
  wow: 'Wow!',
  oops: 'Oops!',
  thinking: 'Let me think...',
  thanks: 'Thanks!',
};

const en = {
  connecting: 'Connecting...',
  lost: 'Connection lost. Trying again...',
  lostWithMove: 'Connection lost. Your move will be sent as soon as it is back.',
  present: (name: string): string => `${name} is connected`,
  absent: (name: string): string => `${name} is away`,
  watching: 'You are watching',
  waitingForFriend: 'Waiting for your friend to join...',
  invitation: (name: string, game: string): string => `${name} invites you to play ${game}.`,
  reminder: (game: string): string => `It is your turn in our game of ${game}.`,
  gameOnline: (game: string): string => `${game} online`,
  gameWith: (game: string, rival: string): string => `${game} with ${rival}`,
  otherDevice: 'Continue on another device',
  transferNote: `It works once, for ${TRANSFER_MINUTES} minutes. Whoever uses it takes your seat, so keep it to yourself.`,
  rematch: {
    ask: 'Rematch',
    accept: 'Accept the rematch',
    asked: 'Rematch offered',
    waiting: (name: string): string => `Waiting for ${name} to accept...`,
    offered: (name: string): string => `${name} wants a rematch.`,
  },
  standings,
  reactions,
};

const es: typeof en = {
  connecting: 'Conectando...',
  lost: 'Se perdió la conexión. Reintentando...',
  lostWithMove: 'Se perdió la conexión. Tu jugada se enviará en cuanto vuelva.',
  present: (name) => `${name} está en línea`,
  absent: (name) => `${name} no está en línea`,
  watching: 'Estás mirando',
  waitingForFriend: 'Esperando a que se una la otra persona...',
  invitation: (name, game) => `${name} te invita a jugar: ${game}.`,
  reminder: (game) => `Te toca en nuestra partida de ${game}.`,
  gameOnline: (game) => `${game} en línea`,
  gameWith: (game, rival) => `${game} con ${rival}`,
  otherDevice: 'Seguir en otro dispositivo',
  transferNote: `Vale una sola vez, durante ${TRANSFER_MINUTES} minutos. Quien lo use ocupa tu puesto, así que no lo compartas.`,
  rematch: {
    ask: 'Revancha',
    accept: 'Aceptar la revancha',
    asked: 'Revancha propuesta',
    waiting: (name) => `Esperando a que ${name} acepte...`,
    offered: (name) => `${name} quiere la revancha.`,
  },
  standings: {
    joining: () => 'Entrando',
    invited: () => 'Aún no se ha unido nadie',
    turn: () => 'Te toca',
    waiting: (rival) => `Le toca a ${rival}`,
    rematch: () => 'Revancha propuesta',
    result: () => 'Terminó: mira el resultado',
    over: () => 'Terminada',
    gone: () => 'Ya no está en el servidor',
  },
  reactions: {
    hello: '¡Hola!',
    'well-played': '¡Bien jugado!',
    wow: '¡Guau!',
    oops: '¡Uy!',
    thinking: 'Déjame pensar...',
    thanks: '¡Gracias!',
  },
};

/** What both front ends say around an online game. */
export const onlineMessages: Localised<typeof en> = { es, en };

/** A picture for each reaction, to go with its words. */
export const REACTION_EMOJI: Readonly<Record<Reaction, string>> = {
  hello: '👋',
  'well-played': '👏',
  wow: '😮',
  oops: '🙈',
  thinking: '🤔',
  thanks: '😊',
};

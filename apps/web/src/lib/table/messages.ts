import type { Localised } from '@worldcraft/core';

const en = {
  misses: 'Your misses',
  proceed: 'Continue',
  ready: 'I have the screen',
  hint: 'Hint',
  undo: 'Undo',
  resign: 'Resign',
  rules: 'Rules',
  options: 'Options',
  ascii: 'ASCII',
  moves: 'Moves',
  tools: 'Game',
  series: 'Games won',
  board: 'Board',
  typeMove: 'Type a move',
  send: 'Enter',
  timeLeft: 'Time left',
  hurry: 'Five seconds left',
  badLink:
    'This link has an option or a pack that cannot be used here, so this is an ordinary game.',
  badDeal: 'The deal in this link is mistyped or cut short, so this is an ordinary game.',
  longDeal:
    'The deal in this link is over the limit of 600 characters, so this is an ordinary game.',
  badClock: 'The time limit in this link cannot be used, so this deal has no clock.',
  missing: 'That game is not saved on this device, so this is another one.',
  failed: 'The game could not be loaded. Check your connection and reload the page.',
};

const es: typeof en = {
  misses: 'Tus fallos',
  proceed: 'Continuar',
  ready: 'Ya tengo la pantalla',
  hint: 'Pista',
  undo: 'Deshacer',
  resign: 'Rendirse',
  rules: 'Reglas',
  options: 'Opciones',
  ascii: 'ASCII',
  moves: 'Jugadas',
  tools: 'Partida',
  series: 'Partidas ganadas',
  board: 'Tablero',
  typeMove: 'Escribe una jugada',
  send: 'Enviar',
  timeLeft: 'Tiempo restante',
  hurry: 'Quedan cinco segundos',
  badLink:
    'Este enlace lleva una opción o un paquete que aquí no se puede usar, así que esta es una partida normal.',
  badDeal:
    'El código de este enlace está mal copiado o incompleto, así que esta es una partida normal.',
  longDeal:
    'El código de este enlace pasa del máximo de 600 caracteres, así que esta es una partida normal.',
  badClock: 'El límite de tiempo de este enlace no vale, así que este reto va sin reloj.',
  missing: 'Esa partida no está guardada en este dispositivo, así que esta es otra.',
  failed: 'No se pudo cargar el juego. Revisa la conexión y recarga la página.',
};

export const tableMessages: Localised<typeof en> = { es, en };

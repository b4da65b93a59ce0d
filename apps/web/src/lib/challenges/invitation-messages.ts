import type { Localised } from '@worldcraft/core';

const en = {
  badDeal: 'The deal in this link is mistyped or cut short, so this is an ordinary game.',
  longDeal:
    'The deal in this link is over the limit of 600 characters, so this is an ordinary game.',
  badClock: 'The time limit in this link cannot be used, so this deal has no clock.',
};

const es: typeof en = {
  badDeal:
    'El código de este enlace está mal copiado o incompleto, así que esta es una partida normal.',
  longDeal:
    'El código de este enlace pasa del máximo de 600 caracteres, así que esta es una partida normal.',
  badClock: 'El límite de tiempo de este enlace no vale, así que este reto va sin reloj.',
};

export const invitationMessages: Localised<typeof en> = { es, en };

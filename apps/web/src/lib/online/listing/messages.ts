import type { Localised } from '@worldcraft/core';

const en = {
  title: 'Online games',
  remind: 'Send a reminder',
  discard: 'Discard',
  cancelQuestion: 'The invitation will be cancelled, and its link will stop working.',
  leaveQuestion:
    'You will lose your seat, and nobody can finish this game. To end it properly, open it and resign.',
  takenUp: 'Someone has just joined that game, so it has been kept.',
};

const es: typeof en = {
  title: 'Partidas en línea',
  remind: 'Enviar un aviso',
  discard: 'Descartar',
  cancelQuestion: 'Se anulará la invitación, y su enlace dejará de funcionar.',
  leaveQuestion:
    'Perderás tu puesto, y nadie podrá terminar la partida. Para acabarla bien, ábrela y ríndete.',
  takenUp: 'Alguien acaba de unirse a esa partida, así que se conserva.',
};

export const listingMessages: Localised<typeof en> = { es, en };

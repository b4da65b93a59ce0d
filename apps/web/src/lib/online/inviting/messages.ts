import type { Localised } from '@worldcraft/core';

const en = {
  about: 'Live, by turns over days, or in your class’s quiz. Nobody needs an account.',
  pick: 'Invite someone',
  inviteTo: (game: string): string => `Invite a friend: ${game}`,
  create: 'Create the invitation',
  key: "The server's key",
  wrongKey: 'That is not the key of this server.',
  sendIt: 'Send this link to your friend',
  typeAt: (place: string): string => `to type at ${place}`,
  local:
    'This link works only on this computer. For other devices on your network, start the server with --lan.',
  mayLeave: 'You can leave this page. The game will wait for you on the home page.',
  cancel: 'Cancel the invitation',
  cancelQuestion: 'Its link and its code will stop working.',
};

const es: typeof en = {
  about:
    'En directo, por turnos durante días o en el concurso de tu clase. Nadie necesita una cuenta.',
  pick: 'Invita a alguien',
  inviteTo: (game) => `Invita a alguien: ${game}`,
  create: 'Crear la invitación',
  key: 'Clave del servidor',
  wrongKey: 'Esa no es la clave de este servidor.',
  sendIt: 'Envía este enlace a tu rival',
  typeAt: (place) => `para escribirlo en ${place}`,
  local:
    'Este enlace solo funciona en este equipo. Para otros dispositivos de tu red, arranca el servidor con --lan.',
  mayLeave: 'Puedes salir de esta página. La partida te espera en el inicio.',
  cancel: 'Anular la invitación',
  cancelQuestion: 'Su enlace y su código dejarán de funcionar.',
};

export const invitingMessages: Localised<typeof en> = { es, en };

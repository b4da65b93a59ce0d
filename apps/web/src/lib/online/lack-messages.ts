import type { Localised } from '@worldcraft/core';

const en = {
  server:
    'Online play needs a WorldCraft server, such as the one that "worldcraft serve" runs, and this copy of the site has none.',
  connection: 'Online play needs a connection to the server, and there is none just now.',
};

const es: typeof en = {
  server:
    'Para jugar en línea hace falta un servidor de WorldCraft, como el que arranca «worldcraft serve», y esta copia del sitio no lo tiene.',
  connection: 'Para jugar en línea hace falta conexión con el servidor, y ahora no la hay.',
};

export const lackMessages: Localised<typeof en> = { es, en };

import type { Localised } from '@worldcraft/core';

const en = {
  badOption: 'This link has an option that cannot be used, so its pack is played in the usual way.',
  nothingToPlay: 'This pack has nothing to ask in this game.',
  offer: (name: string): string => `“${name}” is not among your packs.`,
  keep: 'Keep it on this device',
  kept: (name: string): string => `Kept as “${name}”.`,
  packs: 'Your packs',
};

const es: typeof en = {
  badOption:
    'Este enlace lleva una opción que no vale, así que su paquete se juega de la forma habitual.',
  nothingToPlay: 'Este paquete no tiene nada que preguntar en este juego.',
  offer: (name) => `«${name}» no está entre tus paquetes.`,
  keep: 'Guardarlo en este dispositivo',
  kept: (name) => `Guardado como «${name}».`,
  packs: 'Tus paquetes',
};

/** What a game's page says of someone's own pack. */
export const ownPackMessages: Localised<typeof en> = { es, en };

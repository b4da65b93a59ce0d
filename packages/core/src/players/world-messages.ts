import type { Localised } from '../kit/messages.ts';

const en = {
  names: ['The Meadow', 'The Archipelago', 'The Peaks', 'The Dunes', 'The Volcano', 'The Nebula'],
};

const es: typeof en = {
  names: ['La Pradera', 'El Archipiélago', 'Las Cumbres', 'Las Dunas', 'El Volcán', 'La Nebulosa'],
};

export const worldMessages: Localised<typeof en> = { es, en };

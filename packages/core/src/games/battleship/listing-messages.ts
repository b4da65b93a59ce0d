import type { Localised } from '../../kit/messages.ts';

const en = {
  name: 'Battleship',
  tagline: 'Find five ships and sink them',
  touching: 'Ships may touch',
  touchingOff: 'Ships may not touch, even at a corner',
};

const es: typeof en = {
  name: 'Hundir la flota',
  tagline: 'Encuentra y hunde cinco barcos',
  touching: 'Barcos pegados',
  touchingOff: 'Los barcos no pueden tocarse, ni por las esquinas',
};

export const listingMessages: Localised<typeof en> = { es, en };

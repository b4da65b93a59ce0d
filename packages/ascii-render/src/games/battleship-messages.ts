import type { Localised } from '@worldcraft/core';

const en = {
  own: 'Your fleet',
  rival: 'Rival fleet',
  afloat: 'Afloat',
  unplaced: 'Not placed',
  last: 'Last',
  heat: '9 = likeliest',
};

const es: typeof en = {
  own: 'Tu flota',
  rival: 'Flota rival',
  afloat: 'A flote',
  unplaced: 'Sin colocar',
  last: 'Último',
  heat: '9 = más probable',
};

export const battleshipMessages: Localised<typeof en> = { es, en };

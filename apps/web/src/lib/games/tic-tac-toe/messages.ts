import type { Localised } from '@worldcraft/core';

const en = {
  how: ['Tap a cell. On a keyboard, use the arrows and Enter, or the numbers 1 to 9.'],
  place: (mark: string): string => `Place your ${mark}`,
  free: 'free',
};

const es: typeof en = {
  how: ['Toca una casilla. Con el teclado, usa las flechas y Enter, o los números del 1 al 9.'],
  place: (mark) => `Coloca tu ${mark}`,
  free: 'libre',
};

export const ticTacToeMessages: Localised<typeof en> = { es, en };

import type { Localised } from '@worldcraft/core';

const en = { word: 'Word', clue: 'Clue', lives: 'Lives', hits: 'Right', misses: 'Wrong' };

const es: typeof en = {
  word: 'Palabra',
  clue: 'Pista',
  lives: 'Vidas',
  hits: 'Aciertos',
  misses: 'Fallos',
};

export const hangmanMessages: Localised<typeof en> = { es, en };

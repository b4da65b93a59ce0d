import type { Localised } from '@worldcraft/core';

const en = {
  word: 'Word',
  clue: 'Clue',
  category: 'Category',
  lives: 'Lives',
  hits: 'Right',
  misses: 'Wrong',
  addClue: 'You can add a clue after a colon: "otter: it swims".',
};

const es: typeof en = {
  word: 'Palabra',
  clue: 'Pista',
  category: 'Categoría',
  lives: 'Vidas',
  hits: 'Aciertos',
  misses: 'Fallos',
  addClue: 'Puedes añadir una pista tras dos puntos: "nutria: sabe nadar".',
};

export const hangmanMessages: Localised<typeof en> = { es, en };

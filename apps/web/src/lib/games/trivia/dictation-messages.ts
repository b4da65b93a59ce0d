import type { Language, Localised } from '@worldcraft/core';

const en = {
  noVoice: (language: Language): string =>
    `This device has no ${{ es: 'Spanish', en: 'English' }[language]} voice of its own.`,
  useClue: 'Go by the clue.',
  noClue: 'You can add one in its settings, or play these words another way.',
  byClues: 'Only the words with a clue',
  hangman: 'Play them in hangman',
};

const es: typeof en = {
  noVoice: (language) =>
    `Este dispositivo no tiene una voz propia en ${{ es: 'español', en: 'inglés' }[language]}.`,
  useClue: 'Guíate por la pista.',
  noClue: 'Puedes añadir una en sus ajustes, o jugar con estas palabras de otra forma.',
  byClues: 'Solo las palabras con pista',
  hangman: 'Jugarlas al ahorcado',
};

export const dictationMessages: Localised<typeof en> = { es, en };

import type { Language, Localised } from '@worldcraft/core';

export { default as Board } from './Board.svelte';

export const tellsItself = true;

export const how: Localised<readonly string[]> = {
  es: [
    'Toca una respuesta, o pulsa su letra: A, B, C o D.',
    'En Opciones puedes elegir categorías y poner un límite de tiempo.',
  ],
  en: [
    'Tap an answer, or press its letter: A, B, C or D.',
    'Under Options you can choose categories and set a time limit.',
  ],
};

export function prompt(_view: unknown, _draft: unknown, language: Language): string {
  return { es: 'Elige tu respuesta', en: 'Choose your answer' }[language];
}

import type { Language, Localised } from '@worldcraft/core';
import type { HangmanView } from '@worldcraft/core/games/hangman';

export { default as Board } from './Board.svelte';

export const how: Localised<readonly string[]> = {
  es: [
    'Toca una letra o púlsala en tu teclado. Para probar la palabra entera, escríbela en la casilla de abajo.',
    'En Opciones puedes elegir categorías, o poner tú la palabra.',
  ],
  en: [
    'Tap a letter, or press it on your keyboard. To try the whole word, type it in the box below.',
    'Under Options you can choose categories, or set the word yourself.',
  ],
};

export function prompt({ pattern }: HangmanView, _draft: unknown, language: Language): string {
  const words =
    pattern === ''
      ? { es: 'Escribe la palabra secreta', en: 'Type the secret word' }
      : { es: 'Elige una letra', en: 'Choose a letter' };
  return words[language];
}

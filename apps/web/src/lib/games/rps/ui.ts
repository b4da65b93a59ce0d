import type { Language, Localised } from '@worldcraft/core';

export { default as Board } from './Board.svelte';

export const tellsItself = true;

export const how: Localised<readonly string[]> = {
  es: [
    'Toca una mano o pulsa su número. En el diagrama, cada flecha va de quien gana a quien pierde.',
    'En Opciones puedes añadir el lagarto y a Spock.',
  ],
  en: [
    'Tap a hand, or press its number. In the diagram, each arrow goes from the winner to the loser.',
    'Under Options you can add the lizard and Spock.',
  ],
};

export function prompt(_view: unknown, _draft: unknown, language: Language): string {
  return { es: 'Elige tu jugada', en: 'Choose your throw' }[language];
}

import type { Language, Localised } from '@worldcraft/core';
import type { MastermindView } from '@worldcraft/core/games/mastermind';
import { texts } from './messages.ts';

export { default as Board } from './Board.svelte';

export const how: Localised<readonly string[]> = {
  es: [
    'Arrastra las fichas a los huecos, tócalas o pulsa sus números. Toca un hueco para elegirlo.',
    'Con el teclado, las flechas cambian de hueco y de color, Retroceso quita una ficha y Enter juega la fila.',
  ],
  en: [
    'Drag pegs to the holes, tap them, or press their numbers. Tap a hole to choose it.',
    'On a keyboard, the arrows change hole and colour, Backspace removes a peg and Enter plays the row.',
  ],
};

export function prompt(
  { setting, legs, leg, rows }: MastermindView,
  _draft: unknown,
  language: Language,
): string {
  return setting
    ? texts[language].set
    : texts[language].row((legs[leg]?.rows.length ?? 0) + 1, rows);
}

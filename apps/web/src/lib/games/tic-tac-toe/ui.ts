import type { Language, Localised } from '@worldcraft/core';
import type { TicTacToeView } from '@worldcraft/core/games/tic-tac-toe';

export { default as Board } from './Board.svelte';

export const how: Localised<readonly string[]> = {
  es: ['Toca una casilla. Con el teclado, usa las flechas y Enter, o los números del 1 al 9.'],
  en: ['Tap a cell. On a keyboard, use the arrows and Enter, or the numbers 1 to 9.'],
};

export function prompt({ mark }: TicTacToeView, _draft: unknown, language: Language): string {
  return { es: `Coloca tu ${mark}`, en: `Place your ${mark}` }[language];
}

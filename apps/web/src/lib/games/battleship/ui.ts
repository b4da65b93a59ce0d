import type { Language, Localised } from '@worldcraft/core';
import {
  type BattleshipDraft,
  type BattleshipView,
  shipName,
} from '@worldcraft/core/games/battleship';
import { texts } from './messages.ts';

export { default as Board } from './Board.svelte';

export const how: Localised<readonly string[]> = {
  es: [
    'Arrastra cada barco al mar, o tócalo y luego toca su primera casilla. Girar (tecla R) cambia su sentido, y Al azar coloca toda la flota.',
    'Para disparar, toca una casilla de la flota rival, o usa las flechas y Enter.',
  ],
  en: [
    'Drag each ship onto the sea, or tap it and then tap its first cell. Rotate (the R key) turns it, and Shuffle places the whole fleet.',
    'To shoot, tap a cell of the rival fleet, or use the arrows and Enter.',
  ],
};

export function prompt(
  { fleet }: BattleshipView,
  { inHand }: BattleshipDraft,
  language: Language,
): string {
  const text = texts[language];
  if (fleet) return text.shoot;
  return inHand ? text.place(shipName(inHand.ship, language)) : text.ready;
}

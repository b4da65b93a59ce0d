import { type Language, localise } from '@worldcraft/core';
import {
  type BattleshipDraft,
  type BattleshipView,
  shipName,
} from '@worldcraft/core/games/battleship';
import { battleshipMessages } from './messages.ts';

export { default as Board } from './Board.svelte';

export const how = localise((language) => battleshipMessages[language].how);

export function prompt(
  { fleet }: BattleshipView,
  { inHand }: BattleshipDraft,
  language: Language,
): string {
  const text = battleshipMessages[language];
  if (fleet) return text.shoot;
  return inHand ? text.place(shipName(inHand.ship, language)) : text.ready;
}

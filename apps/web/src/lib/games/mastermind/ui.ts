import { type Language, localise } from '@worldcraft/core';
import type { MastermindView } from '@worldcraft/core/games/mastermind';
import { mastermindMessages } from './messages.ts';

export { default as Board } from './Board.svelte';

export const how = localise((language) => mastermindMessages[language].how);

export function prompt(
  { setting, legs, leg, rows }: MastermindView,
  _draft: unknown,
  language: Language,
): string {
  return setting
    ? mastermindMessages[language].set
    : mastermindMessages[language].row((legs[leg]?.rows.length ?? 0) + 1, rows);
}

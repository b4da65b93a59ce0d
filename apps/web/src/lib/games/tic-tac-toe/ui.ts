import { type Language, localise } from '@worldcraft/core';
import type { TicTacToeView } from '@worldcraft/core/games/tic-tac-toe';
import { ticTacToeMessages } from './messages.ts';

export { default as Board } from './Board.svelte';

export const how = localise((language) => ticTacToeMessages[language].how);

export function prompt({ mark }: TicTacToeView, _draft: unknown, language: Language): string {
  return ticTacToeMessages[language].place(mark);
}

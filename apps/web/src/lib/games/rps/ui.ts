import { type Language, localise } from '@worldcraft/core';
import { rpsMessages } from './messages.ts';

export { default as Board } from './Board.svelte';

export const tellsItself = true;

export const how = localise((language) => rpsMessages[language].how);

export function prompt(_view: unknown, _draft: unknown, language: Language): string {
  return rpsMessages[language].choose;
}

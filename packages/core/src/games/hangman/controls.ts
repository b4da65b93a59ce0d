import type { Controls } from '../../kit/controls.ts';
import { cursorControls } from '../../kit/cursor.ts';
import { tidy } from '../../kit/word.ts';
import { alphabet, keyOf } from './letters.ts';
import type { HangmanTypes } from './types.ts';

/** Three rows hold either alphabet. */
export const KEYBOARD_COLUMNS = 9;

const keyboard = cursorControls<HangmanTypes>({
  cells: ({ language }) => alphabet(language),
  columns: KEYBOARD_COLUMNS,
  named: (typed, { language }) => keyOf(tidy(typed), language),
});

export const controls: Controls<HangmanTypes> = {
  ...keyboard,
  // The word to be guessed is typed, never picked.
  step: (draft, gesture, view) =>
    view.pattern === '' ? { draft } : keyboard.step(draft, gesture, view),
};

import type { Sharing } from '../../kit/sharing.ts';
import { LONGEST_CLUE } from './secret.ts';
import type { HangmanTypes } from './types.ts';

export const sharing: Sharing<HangmanTypes> = {
  write({ word, language, category, clue, practice }) {
    const help = [clue, category].find((text) => text && text.length <= LONGEST_CLUE) ?? '';
    return word === null || practice ? undefined : [word, language, help];
  },
  read: ([word = '', language, category = '']) => ({
    options: { role: 'guesser' },
    // A code comes from someone else, and its clue goes to a terminal.
    deal: { language, word: word.toLowerCase(), category: category.replace(/\p{Cc}/gu, ' ') },
  }),
};

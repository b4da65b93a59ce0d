import type { Localised } from '../kit/messages.ts';
import type { Options } from '../kit/options.ts';

/** Two choices for one game that cannot go together. */
export interface OptionConflict {
  readonly choice: 'pack' | 'practice';
  readonly against: 'human' | 'setter';
  readonly reason: Localised;
}

const PACK_AND_HUMAN: OptionConflict = {
  choice: 'pack',
  against: 'human',
  reason: {
    es: 'Entre dos personas no se usa un paquete: la palabra la pone una de ellas.',
    en: 'Two people do not use a pack: one of them sets the word.',
  },
};

const PRACTICE_AND_HUMAN: OptionConflict = {
  choice: 'practice',
  against: 'human',
  reason: {
    es: 'La práctica es para una sola persona.',
    en: 'Practice is for one person.',
  },
};

const PACK_AND_SETTER: OptionConflict = {
  choice: 'pack',
  against: 'setter',
  reason: {
    es: 'Con un paquete te toca adivinar, no poner la palabra.',
    en: 'With a pack you guess the words, and do not set them.',
  },
};

/** Why a game's options do not suit a second person at the table, or a pack of one's own. */
export function findConflict(
  options: Options,
  { twoPeople, ownPack }: { readonly twoPeople: boolean; readonly ownPack: boolean },
): OptionConflict | undefined {
  if (twoPeople && ownPack) return PACK_AND_HUMAN;
  if (twoPeople && options.practice) return PRACTICE_AND_HUMAN;
  return ownPack && options.role === 'setter' ? PACK_AND_SETTER : undefined;
}

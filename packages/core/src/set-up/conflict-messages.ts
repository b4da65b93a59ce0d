import type { Localised } from '../kit/messages.ts';

const en = {
  packAndHuman: 'Two people do not use a pack: one of them sets the word.',
  practiceAndHuman: 'Practice is for one person.',
  packAndSetter: 'With a pack you guess the words, and do not set them.',
};

const es: typeof en = {
  packAndHuman: 'Entre dos personas no se usa un paquete: la palabra la pone una de ellas.',
  practiceAndHuman: 'La práctica es para una sola persona.',
  packAndSetter: 'Con un paquete te toca adivinar, no poner la palabra.',
};

export const conflictMessages: Localised<typeof en> = { en, es };

import type { Localised } from '../kit/messages.ts';

/** The options of a true-or-false question. */
export const truthMessages: Localised<readonly string[]> = {
  en: ['True', 'False'],
  es: ['Verdadero', 'Falso'],
};

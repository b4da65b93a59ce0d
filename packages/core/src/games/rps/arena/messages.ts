import type { Localised } from '../../../kit/messages.ts';

const en = {
  throws: 'Throws in a match',
  sparring: 'Sparring',
  measure: 'Rounds won less rounds lost',
};

const es: typeof en = {
  throws: 'Rondas de cada partida',
  sparring: 'Entrenamiento',
  measure: 'Rondas ganadas menos perdidas',
};

export const contestMessages: Localised<typeof en> = { es, en };

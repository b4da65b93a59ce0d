import type { Localised } from '../../../kit/messages.ts';

const en = {
  after: { win: 'After a win', loss: 'After a loss', tie: 'After a tie' },
  favours: (thrown: string): string => `You throw ${thrown}`,
  opens: (thrown: string): string => `You open with ${thrown}`,
  stays: 'you stay with your throw',
  switches: 'you switch',
  follows: (previous: string, thrown: string): string => `After ${previous} you throw ${thrown}`,
  rate: (tenths: number, chance: number): string =>
    `${tenths} ${tenths === 1 ? 'time' : 'times'} in 10 (chance would give ${chance}).`,
  basis: (throws: number): string => `From your ${throws} throws in this variant.`,
  tooFew: (throws: number): string =>
    `With ${throws} ${throws === 1 ? 'throw' : 'throws'} it is too soon to tell a habit from chance.`,
  none: (throws: number): string => `No habit shows in ${throws} throws: you are hard to read.`,
  chart: 'Your throws in this game',
};

const es: typeof en = {
  after: { win: 'Tras ganar', loss: 'Tras perder', tie: 'Tras empatar' },
  favours: (thrown) => `Sacas ${thrown}`,
  opens: (thrown) => `Empiezas con ${thrown}`,
  stays: 'repites',
  switches: 'cambias',
  follows: (previous, thrown) => `Después de ${previous} sacas ${thrown}`,
  rate: (tenths, chance) => `${tenths} de cada 10 veces (al azar serían ${chance}).`,
  basis: (throws) => `Según tus ${throws} jugadas en esta variante.`,
  tooFew: (throws) =>
    `Con ${throws} ${throws === 1 ? 'jugada' : 'jugadas'} aún no se distingue una costumbre de la casualidad.`,
  none: (throws) => `En ${throws} jugadas no asoma ninguna costumbre: no es fácil leerte.`,
  chart: 'Lo que sacaste en esta partida',
};

export const rpsCoachMessages: Localised<typeof en> = { es, en };

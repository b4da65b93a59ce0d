import type { Localised } from '../kit/messages.ts';

const en = {
  title: 'History',
  none: 'No finished games yet.',
  results: { win: 'Win', loss: 'Loss', draw: 'Draw' },
  score: (right: number, answered: number): string => `${right} of ${answered}`,
  unanswered: 'No answers',
  pack: (name: string): string => `Pack: ${name}`,
  online: (who: string): string => `${who} (online)`,
  laterTry: 'Does not count: another try ended first',
};

const es: typeof en = {
  title: 'Historial',
  none: 'Todavía no hay partidas terminadas.',
  results: { win: 'Victoria', loss: 'Derrota', draw: 'Empate' },
  score: (right, answered) => `${right} de ${answered}`,
  unanswered: 'Sin respuestas',
  pack: (name) => `Paquete: ${name}`,
  online: (who) => `${who} (en línea)`,
  laterTry: 'No cuenta: otro intento terminó antes',
};

/** What a list of finished games says, by language. */
export const historyMessages: Localised<typeof en> = { es, en };

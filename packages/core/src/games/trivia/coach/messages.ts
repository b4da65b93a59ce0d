import { listed, type Localised } from '../../../kit/messages.ts';

const en = {
  left: (letters: string[]): string => `Fifty-fifty: it is ${listed(letters, 'or')}.`,
  score: (right: number, asked: number): string => `You got ${right} of ${asked} right.`,
  answer: (right: string): string => `The answer was "${right}".`,
  chosen: (wrong: string): string => `You said "${wrong}".`,
  late: 'The time ran out.',
  chart: 'Right answers by category',
  asked: 'questions',
  other: 'No category',
};

const es: typeof en = {
  left: (letters) => `Comodín del 50%: es la ${listed(letters, 'o la')}.`,
  score: (right, asked) => `Acertaste ${right} de ${asked}.`,
  answer: (right) => `La respuesta era "${right}".`,
  chosen: (wrong) => `Dijiste "${wrong}".`,
  late: 'Se acabó el tiempo.',
  chart: 'Aciertos por categoría',
  asked: 'preguntas',
  other: 'Sin categoría',
};

export const triviaCoachMessages: Localised<typeof en> = { es, en };

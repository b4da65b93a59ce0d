import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { QuestionType } from '../kit/question.ts';
import type { AnswerProblem } from './notation.ts';

interface AnswerMessages {
  /** How to answer each kind of question, given the letter of its last option. */
  readonly ask: Readonly<Record<QuestionType, (last: string) => string>>;
  readonly problems: ProblemTexts<AnswerProblem>;
}

const en: AnswerMessages = {
  ask: {
    choice: (last) => `Choose your answer (A-${last}).`,
    several: (last) => `Choose all the right answers (A-${last}).`,
    typed: () => 'Type your answer.',
    number: () => 'Type the number.',
    order: (last) => `Put them in order, first to last (A-${last}).`,
    poll: (last) => `What do you think? (A-${last})`,
  },
  problems: {
    'not-an-option': ({ last }) => `That is not an option. Type a letter from A to ${last}.`,
    'not-options': ({ last }) => `Choose one or more letters from A to ${last}, such as A,B.`,
    'not-an-order': ({ last }) => `Give every letter from A to ${last} once, in the right order.`,
    'not-a-number': () => 'Type just a number, such as 12 or 3.5.',
    'no-answer': () => 'Type your answer first.',
  },
};

const es: typeof en = {
  ask: {
    choice: (last) => `Elige tu respuesta (A-${last}).`,
    several: (last) => `Elige todas las respuestas correctas (A-${last}).`,
    typed: () => 'Escribe tu respuesta.',
    number: () => 'Escribe el número.',
    order: (last) => `Ordena las opciones, de la primera a la última (A-${last}).`,
    poll: (last) => `¿Tú qué opinas? (A-${last})`,
  },
  problems: {
    'not-an-option': ({ last }) => `Eso no es una opción. Escribe una letra de la A a la ${last}.`,
    'not-options': ({ last }) => `Elige una o más letras de la A a la ${last}, por ejemplo A,B.`,
    'not-an-order': ({ last }) =>
      `Pon todas las letras de la A a la ${last}, una vez cada una y en el orden correcto.`,
    'not-a-number': () => 'Escribe solo un número, como 12 o 3,5.',
    'no-answer': () => 'Escribe primero tu respuesta.',
  },
};

/** How a question asks for its answer, and why an answer was not understood. */
export const answerMessages: Localised<AnswerMessages> = { es, en };

import { at } from '../../kit/lists.ts';
import { explainer, type Localised } from '../../kit/messages.ts';
import type { GameTexts } from '../../kit/module.ts';
import { misses } from './misses.ts';
import { answerLetter } from './notation.ts';
import type { TriviaTypes } from './types.ts';

const en: GameTexts<TriviaTypes> = {
  rules: [
    'Each question has four options, and one of them is right. Ten right in a row wins; one wrong answer ends the game.',
    'Questions come from eight categories, all mixed unless you choose some, and get harder as you go. None repeats until you have seen them all.',
    'You can set a time limit for each question. Running out of time is a wrong answer.',
    'Practice goes through a whole category or pack without ending at a miss, then offers the misses again.',
  ],
  notation: 'Type the letter of an option, or its text.',
  prompt: ({ answers }) => `Choose your answer (A-${answerLetter(answers.length - 1)}).`,
  gestures: () => ({ arrow: 'choose', confirm: 'answer' }),
  explain: explainer<TriviaTypes['problem']>({
    'hint-used': () => 'You have used your fifty-fifty in this game.',
    'two-options': () =>
      'This question has only two options, so keep your fifty-fifty for another.',
    'option-struck': () => 'The fifty-fifty struck that option out. Choose one of the other two.',
    'not-an-option': ({ last }) => `That is not an option. Type a letter from A to ${last}.`,
  }),
  narrate({ answered, run, total, done, practice }) {
    const { chosen, correct, answers, explanation } = at(answered, -1);
    const verdict = chosen === correct ? 'Right!' : chosen === null ? 'Time is up.' : 'Wrong.';
    const answer = `The answer is ${answerLetter(correct)}: ${at(answers, correct)}.`;
    const tally = practice ? `Right: ${run} of ${done}.` : `Run: ${run} of ${total}.`;
    return [verdict, answer, explanation, tally].filter(Boolean).join(' ');
  },
  misses,
  epilogue: ({ run, total, done, practice }) =>
    practice && done === 0 ? '' : `You got ${run} of ${practice ? done : total} right.`,
};

const es: typeof en = {
  rules: [
    'Cada pregunta tiene cuatro opciones y solo una es correcta. Ganas con diez aciertos seguidos; un fallo termina la partida.',
    'Las preguntas salen de ocho categorías, mezcladas salvo que elijas algunas, y son cada vez más difíciles. Ninguna se repite hasta que las hayas visto todas.',
    'Puedes poner un límite de tiempo por pregunta. Si se acaba, cuenta como fallo.',
    'La práctica recorre una categoría o un paquete enteros sin terminar al fallar, y luego te deja repasar los fallos.',
  ],
  notation: 'Escribe la letra de una opción, o su texto.',
  prompt: ({ answers }) => `Elige tu respuesta (A-${answerLetter(answers.length - 1)}).`,
  gestures: () => ({ arrow: 'elegir', confirm: 'responder' }),
  explain: explainer<TriviaTypes['problem']>({
    'hint-used': () => 'Ya has usado el comodín del 50% en esta partida.',
    'two-options': () => 'Esta pregunta solo tiene dos opciones: guarda el comodín para otra.',
    'option-struck': () => 'El comodín ha descartado esa opción. Elige una de las otras dos.',
    'not-an-option': ({ last }) => `Eso no es una opción. Escribe una letra de la A a la ${last}.`,
  }),
  narrate({ answered, run, total, done, practice }) {
    const { chosen, correct, answers, explanation } = at(answered, -1);
    const verdict =
      chosen === correct ? '¡Correcto!' : chosen === null ? 'Se acabó el tiempo.' : 'Incorrecto.';
    const answer = `La respuesta es la ${answerLetter(correct)}: ${at(answers, correct)}.`;
    const tally = practice ? `Aciertos: ${run} de ${done}.` : `Racha: ${run} de ${total}.`;
    return [verdict, answer, explanation, tally].filter(Boolean).join(' ');
  },
  misses,
  epilogue: ({ run, total, done, practice }) =>
    practice && done === 0 ? '' : `Aciertos: ${run} de ${practice ? done : total}.`,
};

export const triviaMessages: Localised<typeof en> = { es, en };

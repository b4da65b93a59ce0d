import { at } from '../../kit/lists.ts';
import { explainer } from '../../kit/messages.ts';
import type { GameTexts } from '../../kit/module.ts';
import { misses } from './misses.ts';
import { answerLetter } from './notation.ts';
import type { TriviaTypes } from './types.ts';

export const es: GameTexts<TriviaTypes> = {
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
  epilogue: ({ run, total }) => `Aciertos: ${run} de ${total}.`,
};

import type { Question } from '../../kit/content.ts';
import { at } from '../../kit/lists.ts';
import type { Random } from '../../kit/random.ts';
import { fold } from '../../kit/text.ts';
import type { TriviaTypes } from './types.ts';

/** "None of the above", "Todas las anteriores", "Ninguna es correcta", "Both". */
const SUMS_UP =
  /^(?:(?:all|none|both|neither|any)(?: of)?(?: the)? (?:above|these|those|them|previous|preceding|others|options|answers)\b|(?:all|none|both|neither) (?:are|is) (?:correct|right|true|false|wrong)|(?:tod[ao]s|ningun[ao]|ambas|ambos|cualquiera|las dos)\b.*\b(?:anterior|correct|ciert|verdader|fals|opcion|respuesta|estas|estos|ellas|ellos|demas|otras)|(?:all|none|both|neither|tod[ao]s|ningun[ao]|amb[ao]s)\.?$)/;

/** "A and B", "La a y la c son correctas". */
const NAMES_LETTERS =
  /^(?:both |solo |only |las? |opciones |respuestas |son correctas )*[a-f]\)?(?:,| and| y| or| o) (?:la )?[a-f]\b/;

export function wrongOptions({ answers, correct }: Question): number[] {
  return [...answers.keys()].filter((index) => index !== correct);
}

/** Deals these questions in this order. The decoys are picked last, so that they change no shuffle. */
export function dealQuestions(asked: readonly Question[], random: Random): TriviaTypes['deal'] {
  const questions = asked.map((question) => shuffleAnswers(question, random));
  return { questions, decoys: questions.map((question) => random.pick(wrongOptions(question))) };
}

/** Options that sum the others up stay last. If one names others by letter, none may move. */
function shuffleAnswers(question: Question, random: Random): Question {
  const folded = question.answers.map(fold);
  if (folded.some((answer) => NAMES_LETTERS.test(answer))) return question;
  const indices = [...folded.keys()];
  const last = indices.filter((index) => SUMS_UP.test(at(folded, index)));
  const order = [...random.shuffle(indices.filter((index) => !last.includes(index))), ...last];
  return {
    ...question,
    answers: order.map((index) => at(question.answers, index)),
    correct: order.indexOf(question.correct),
  };
}

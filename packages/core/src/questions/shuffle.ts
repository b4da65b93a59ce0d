import { at } from '../kit/lists.ts';
import type { AnyQuestion } from '../kit/question.ts';
import type { Random } from '../kit/random.ts';
import { fold } from '../kit/text.ts';

/** "None of the above", "Todas las anteriores", "Ninguna es correcta", "Both". */
const SUMS_UP =
  /^(?:(?:all|none|both|neither|any)(?: of)?(?: the)? (?:above|these|those|them|previous|preceding|others|options|answers|mentioned|listed|choices|alternatives|foregoing)\b|(?:all|none|both|neither) (?:are|is) (?:correct|right|true|false|wrong)|(?:tod[ao]s|ningun[ao]|ambas|ambos|cualquiera|las dos)\b.*\b(?:anterior|correct|ciert|verdader|fals|opcion|respuesta|estas|estos|ellas|ellos|demas|otras|mencionad|alternativa|valid)|(?:all|none|both|neither|tod[ao]s|ningun[ao]|amb[ao]s)\.?$)/;

/** "A and B", "La a y la c son correctas". */
const NAMES_LETTERS =
  /^(?:both |solo |only |las? |opciones |respuestas |son correctas )*[a-f]\)?(?:,| and| y| or| o) (?:la )?[a-f]\b/;

/** Options that sum the others up stay last. If one names others by letter, none may move. */
function optionOrder({ answers, keepOrder }: AnyQuestion, random: Random): number[] {
  const folded = answers.map(fold);
  const indexes = [...folded.keys()];
  if (keepOrder || folded.some((answer) => NAMES_LETTERS.test(answer))) return indexes;
  const last = indexes.filter((index) => SUMS_UP.test(at(folded, index)));
  return [...random.shuffle(indexes.filter((index) => !last.includes(index))), ...last];
}

/** Never the right order, unless there are two items, where that would give the answer away. */
function itemOrder(correct: readonly number[], random: Random): number[] {
  const order = random.shuffle(correct);
  return correct.length > 2 && order.join() === correct.join() ? itemOrder(correct, random) : order;
}

/** A question with its options in a new order, and its key following them. */
export function shuffleAnswers(question: AnyQuestion, random: Random): AnyQuestion {
  if (question.type === 'typed' || question.type === 'number' || question.type === 'poll')
    return question;
  const order =
    question.type === 'order' ? itemOrder(question.correct, random) : optionOrder(question, random);
  const answers = order.map((index) => at(question.answers, index));
  if (question.type !== 'several' && question.type !== 'order')
    return { ...question, answers, correct: order.indexOf(question.correct) };
  const correct = question.correct.map((index) => order.indexOf(index));
  if (question.type === 'several') correct.sort((a, b) => a - b);
  return { ...question, answers, correct };
}

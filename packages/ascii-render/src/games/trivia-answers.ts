import { type Answered, answerLetter, type TriviaView } from '@worldcraft/core/games/trivia';
import {
  type AnswerDraft,
  type AnswerKey,
  describeRight,
  type QuestionType,
  readableMaths,
  SEND,
  takesSeveral,
} from '@worldcraft/core/questions';
import type { Canvas } from '../renderer.ts';
import { glyphsFor } from '../text/glyphs.ts';
import { hang, underLead, wrap, wrapLines } from '../text/layout.ts';
import { type Line, span, type Style } from '../text/span.ts';
import { lineWidth } from '../text/width.ts';
import { triviaMessages } from './trivia-messages.ts';

const BLANK = '_'.repeat(20);

const RIGHT: Style = { tone: 'good', bold: true };
const WRONG: Style = { tone: 'bad' };
const MUTED: Style = { tone: 'muted' };
const POINTED: Style = { tone: 'accent', bold: true };

/** The sign before a row, and its style. */
type Look = readonly [sign: string, style: Style];

/** What is asked, with any picture by its description. */
export function asking(
  { question, picture }: Pick<TriviaView, 'question' | 'picture'>,
  width: number,
  { language }: Canvas,
): Line[] {
  const text = triviaMessages[language];
  return [
    // Only a word that is read aloud can come with no text.
    ...wrapLines(readableMaths(question) || text.listen, width, { bold: true }),
    ...(picture ? wrap(text.picture(picture.description), width) : []),
  ];
}

/** An option's tick, or its number in an order. `place` is where it was picked, or -1. */
function tickBox(type: QuestionType | undefined, place: number, count: number): string {
  if (type === 'several') return place < 0 ? '[ ] ' : '[x] ';
  if (type !== 'order') return '';
  return `[${(place < 0 ? '' : String(place + 1)).padStart(String(count).length)}] `;
}

function option(
  [sign, { selected, ...look }]: Look,
  tick: string,
  letter: string,
  text: string,
  width: number,
): Line[] {
  const style = { ...look, cell: letter };
  const lead = [span(sign, { ...style, selected }), span(` ${tick}${letter}) `, style)];
  return underLead(lead, wrapLines(readableMaths(text), width - lineWidth(lead), style));
}

/** The options of a question with those picked so far, or a blank for an answer that is typed. */
export function openAnswer(
  view: Pick<TriviaView, 'type' | 'answers' | 'struck'>,
  draft: AnswerDraft | undefined,
  { width, unicode, terse, language }: Canvas,
  isFramed: boolean,
): Line[] {
  const { type, answers, struck } = view;
  if (answers.length === 0) return isFramed ? [[span(`  ${BLANK}`, MUTED)]] : [];
  const { picked = [], cursor } = draft ?? {};
  // Without its frame the card may still be too tall, and is then cut around what is selected.
  const look = (cell: string): Look =>
    cell === cursor && !terse
      ? [glyphsFor(unicode).pointer, { ...POINTED, selected: !isFramed }]
      : [' ', { bold: picked.includes(cell) }];
  const options = answers.flatMap((answer, index) => {
    const letter = answerLetter(index);
    const [sign, style] = look(letter);
    if (struck?.includes(index))
      return option([sign, { ...style, ...MUTED }], '', letter, '---', width);
    const tick =
      terse && picked.length === 0 ? '' : tickBox(type, picked.indexOf(letter), answers.length);
    return option([sign, style], tick, letter, answer, width);
  });
  if (terse || !takesSeveral(view)) return options;
  const [sign, { selected, ...style }] = look(SEND);
  const label = ` [ ${triviaMessages[language].send} ]`;
  return [
    ...options,
    [span(sign, { ...style, selected, cell: SEND }), span(label, { ...style, cell: SEND })],
  ];
}

/** What was answered, beside what was right. */
export function markedAnswer(
  marked: AnswerKey & Pick<Answered, 'chosen' | 'right'>,
  { width, unicode, language }: Canvas,
): Line[] {
  const text = triviaMessages[language];
  const glyphs = glyphsFor(unicode);
  const right: Look = [glyphs.right, RIGHT];
  const wrong: Look = [glyphs.wrong, WRONG];
  const row = ([sign, style]: Look, words: string): Line[] =>
    hang([span(`${sign} `, style)], words, width, style);

  if (marked.type === 'poll') return [];
  if (marked.type === 'typed' || marked.type === 'number') {
    const typed = marked.chosen;
    const key = unicode ? describeRight(marked) : describeRight(marked).replace('(± ', '(+/- ');
    return [
      ...(typeof typed === 'string' ? row(marked.right ? right : wrong, text.yours(typed)) : []),
      ...(typed === key ? [] : row(right, text.key(key))),
    ];
  }

  const { type, answers } = marked;
  const [correct, chosen] = [[marked.correct].flat(), [marked.chosen].flat()];
  const look = (index: number): Look => {
    const place = chosen.indexOf(index);
    const isRight = type === 'order' ? correct[place] === index : correct.includes(index);
    return isRight ? right : place < 0 ? [' ', MUTED] : wrong;
  };
  const options = answers.flatMap((answer, index) => {
    const tick = tickBox(type, chosen.indexOf(index), answers.length);
    return option(look(index), tick, answerLetter(index), answer, width);
  });
  return type === 'order' && !marked.right
    ? [...options, ...row(right, text.order(correct.map(answerLetter).join(', ')))]
    : options;
}

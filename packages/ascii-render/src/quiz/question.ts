import { type AnswerDraft, readableMaths } from '@worldcraft/core/questions';
import { type AskedQuestion, readGiven, type Reviewed } from '@worldcraft/core/quiz';
import { asking, markedAnswer, openAnswer } from '../games/trivia-answers.ts';
import type { Canvas } from '../renderer.ts';
import { box } from '../text/box.ts';
import { firstThatFits, wrap, wrapLines } from '../text/layout.ts';
import { type Line, span } from '../text/span.ts';
import { quizMessages } from './messages.ts';

const WIDEST_CARD = 72;

/** Where a part of a quiz is drawn. */
export type Sheet = Omit<Canvas, 'names' | 'spectator'>;

/** A question over some blocks, in a frame if there is room for one. */
export function card(
  question: AskedQuestion,
  blocks: (canvas: Canvas, isFramed: boolean) => Line[][],
  sheet: Sheet,
): Line[] {
  const worth = question.points === 1 ? '' : quizMessages[sheet.language].worth(question.points);
  const body = (width: number, gap: Line[], isFramed: boolean): Line[] => {
    const canvas = { ...sheet, width, names: [] };
    const parts = [asking(question, width, canvas), ...blocks(canvas, isFramed)];
    return [...gap, ...parts.flatMap((part) => (part.length > 0 ? [...part, ...gap] : []))];
  };
  const bare = (): Line[] => [
    ...wrap(worth, sheet.width, { tone: 'warning' }),
    ...body(sheet.width, [], false),
  ];
  if (sheet.terse) return bare();
  const inner = Math.min(WIDEST_CARD, sheet.width - 4);
  const title = [span(worth, { tone: 'warning', bold: true })];
  const framed = (gap: Line[]): Line[] =>
    box(body(inner, gap, true), { ...sheet, inner, title, tone: 'accent' });
  return firstThatFits(sheet, [() => framed([[]]), () => framed([]), bare]);
}

export function explanationLines(explanation: string, width: number): Line[] {
  return explanation === '' ? [] : wrapLines(readableMaths(explanation), width);
}

/** A question that is being read or is open. Only someone who is answering it has a draft. */
export function drawQuestion(
  question: AskedQuestion,
  draft: AnswerDraft | undefined,
  sheet: Sheet,
): Line[] {
  return card(
    question,
    (canvas, isFramed) => [
      openAnswer(question, draft, draft ? canvas : { ...canvas, terse: true }, isFramed && !!draft),
    ],
    sheet,
  );
}

/** A question of someone's homework, with their answer beside the right one. */
export function drawReviewed(
  { question, key, result, explanation }: Reviewed,
  sheet: Sheet,
): Line[] {
  const chosen = (result && readGiven(key, result.given)) ?? null;
  return card(
    question,
    (canvas) => [
      markedAnswer({ ...key, chosen, right: result?.right === true }, canvas),
      explanationLines(explanation, canvas.width),
    ],
    sheet,
  );
}

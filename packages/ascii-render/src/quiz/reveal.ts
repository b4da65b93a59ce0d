import { answerLetter, readableMaths } from '@worldcraft/core/questions';
import type { AskedQuestion, Reveal, SpreadRow } from '@worldcraft/core/quiz';
import { markedAnswer } from '../games/trivia-answers.ts';
import type { Canvas } from '../renderer.ts';
import { glyphsFor } from '../text/glyphs.ts';
import { hang, padEnd, underLead, wrapLines } from '../text/layout.ts';
import { type Line, span, type Style } from '../text/span.ts';
import { blockWidth, graphemes, lineWidth } from '../text/width.ts';
import { quizMessages } from './messages.ts';
import { card, explanationLines, type Sheet } from './question.ts';

const LONGEST_BAR = 24;
/** Of an answer that someone typed, so that nobody's can fill the screen. */
const LONGEST_TYPED = 40;

function styleOf({ right }: SpreadRow): Style {
  if (right === null) return { tone: 'accent' };
  return right ? { tone: 'good', bold: true } : { tone: 'muted' };
}

function labelOf(row: SpreadRow, option: string | undefined, canvas: Canvas): Line[] {
  const style = styleOf(row);
  const sign = row.right ? glyphsFor(canvas.unicode).right : ' ';
  if (option !== undefined) {
    const lead = [span(`${sign} ${row.given}) `, style)];
    return underLead(lead, wrapLines(readableMaths(option), canvas.width - lineWidth(lead), style));
  }
  const signs = graphemes(row.given);
  const given = signs.slice(0, LONGEST_TYPED).join('') + (signs[LONGEST_TYPED] ? '...' : '');
  const note = row.accepted ? quizMessages[canvas.language].accepted : '';
  return hang([span(`${sign} `, style)], `${given} ${note}`, canvas.width, style);
}

/** A row for each answer, with how many gave it. */
function bars(spread: readonly SpreadRow[], options: readonly string[], canvas: Canvas): Line[] {
  const most = Math.max(1, ...spread.map(({ count }) => count));
  const digits = String(most).length;
  const steps = canvas.terse ? 0 : Math.min(LONGEST_BAR, Math.floor(canvas.width / 3));
  const width = canvas.width - steps - digits - 3;
  const labels = spread.map((row, index) => labelOf(row, options[index], { ...canvas, width }));
  const column = blockWidth(labels.flat()) + 2;
  return spread.flatMap((row, index) => {
    const [first = [], ...rest] = labels[index] ?? [];
    const bar = glyphsFor(canvas.unicode).bar.repeat(Math.ceil((row.count / most) * steps));
    const count = `${String(row.count).padStart(digits)} ${bar}`.trimEnd();
    return [[...padEnd(first, column), span(count, styleOf(row))], ...rest];
  });
}

function answers({ key, spread }: Reveal, canvas: Canvas): Line[][] {
  if (key.type === 'typed' || key.type === 'number')
    return [markedAnswer({ ...key, chosen: null, right: false }, canvas), bars(spread, [], canvas)];
  if (key.type !== 'order') return [bars(spread, key.answers, canvas)];
  const inOrder = key.correct.flatMap((index, place) =>
    hang(
      [span(`${place + 1}. ${answerLetter(index)}) `, { tone: 'good' })],
      readableMaths(key.answers[index] ?? ''),
      canvas.width,
      { tone: 'good', bold: true },
    ),
  );
  return [inOrder, bars(spread, [], canvas)];
}

/** A question that has closed: what is right, how many gave each answer, and why. */
export function drawReveal(question: AskedQuestion, reveal: Reveal, sheet: Sheet): Line[] {
  return card(
    question,
    (canvas) => [...answers(reveal, canvas), explanationLines(reveal.explanation, canvas.width)],
    sheet,
  );
}

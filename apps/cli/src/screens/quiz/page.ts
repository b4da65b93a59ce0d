// What a quiz shows in each phase, on a full screen or line by line.
import {
  type Area,
  centreBlock,
  flow,
  glyphsFor,
  type Line,
  padEnd,
  span,
  wrap,
} from '@worldcraft/ascii-render';
import {
  drawPodium,
  drawQuestion,
  drawReveal,
  drawReviewed,
  drawStandings,
} from '@worldcraft/ascii-render/quiz';
import type { AnswerDraft } from '@worldcraft/core/questions';
import type { QuizSnapshot, QuizView, Reviewed } from '@worldcraft/core/quiz';
import type { App } from '../../app.ts';
import { quoted } from '../../failures.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { heading, spaced } from '../prose.ts';
import { lobbyPage } from './lobby-page.ts';
import { verdict } from './status.ts';
import type { QuizStay } from './stay.ts';

function sheetOf({ language, display }: App, area: Area): Parameters<typeof drawStandings>[1] {
  const terse = display.mode !== 'full';
  return { ...area, language, unicode: display.unicode && !terse, terse };
}

/** Blocks one under another, each in the middle of a full screen. */
function stacked(app: App, blocks: readonly Line[][], width: number): Line[] {
  if (app.display.mode !== 'full') return spaced(blocks);
  return spaced(blocks.map((each) => centreBlock(each, width))).map((line) => padEnd(line, width));
}

/** On one screen: each team's answer, and at the reveal what came of it. */
function teamLines({ display }: App, { teams = [] }: QuizView, width: number): Line[] {
  const glyphs = glyphsFor(display.unicode);
  const items = teams.map(({ name, given, result }) => {
    const answer = quoted(given ?? '...');
    const marked = result?.right
      ? span(`${glyphs.right} ${answer}`, { tone: 'good' })
      : span(`${glyphs.wrong} ${answer}`, { tone: 'bad' });
    const isMarked = typeof result?.right === 'boolean';
    return [
      span(`${name}: `, { bold: true }),
      isMarked ? marked : span(answer, { tone: 'accent' }),
    ];
  });
  return flow(items, width, 3);
}

export function feedbackPage(app: App, last: Reviewed, area: Area): Line[] {
  return drawReviewed(last, sheetOf(app, area));
}

function endPage(app: App, { view, info }: QuizSnapshot, area: Area): Line[] {
  const { end, progress } = quizMessages[app.language];
  const { standings, review = [] } = view ?? {};
  const isHandedIn =
    info?.way === 'homework' && view?.name !== undefined && review.every(({ result }) => result);
  const title = wrap(isHandedIn ? end.handedIn : end.finished, area.width, {
    tone: 'accent',
    bold: true,
  });
  const height = area.height && area.height - title.length - 1;
  const reviewed = review.map((each) => [
    ...wrap(`${progress(each.number, review.length)}. ${verdict(app, each)}`, area.width),
    ...feedbackPage(app, each, { width: area.width }),
  ]);
  const podium = standings ? drawPodium(standings, sheetOf(app, { ...area, height })) : [];
  return stacked(app, [title, podium, ...reviewed], area.width);
}

export function pageOf(
  stay: QuizStay,
  snapshot: QuizSnapshot,
  area: Area,
  draft?: AnswerDraft,
): Line[] {
  const { app } = stay;
  const { view } = snapshot;
  if (!view || view.removed) return [];
  const { phase, question, reveal, standings } = view;
  if (phase === 'lobby') return lobbyPage(stay, snapshot, area);
  if (phase === 'over') return endPage(app, snapshot, area);
  if (standings) {
    const title = [heading(quizMessages[app.language].standings)];
    return stacked(app, [title, drawStandings(standings, sheetOf(app, area))], area.width);
  }
  if (!question) return [];
  const teams = app.display.mode === 'full' || reveal ? teamLines(app, view, area.width) : [];
  const height = area.height && area.height - (teams.length > 0 ? teams.length + 1 : 0);
  const sheet = sheetOf(app, { ...area, height });
  const card = reveal ? drawReveal(question, reveal, sheet) : drawQuestion(question, draft, sheet);
  return stacked(app, [card, teams], area.width);
}

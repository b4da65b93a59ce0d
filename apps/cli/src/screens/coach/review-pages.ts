import { barChart, hang, type Line, span, wrap } from '@worldcraft/ascii-render';
import { ownSeat, type Seat, type StoredGame } from '@worldcraft/core';
import { coachMessages, type Review } from '@worldcraft/core/coach';
import { historyMessages } from '@worldcraft/core/progress';
import type { App } from '../../app.ts';
import { dateAndTime } from '../dates.ts';
import { gameName, seatedAt } from '../games.ts';
import { meter } from '../meter.ts';
import type { Slide } from '../../dialog.ts';
import { replaySlides } from './replay-slides.ts';
import { reviewOf } from './stored-game.ts';
import { verdictLines } from './verdict-lines.ts';

function overview(
  app: App,
  record: StoredGame,
  review: Review,
  asked: Seat,
  width: number,
): Line[] {
  const { language, display } = app;
  const text = coachMessages[language];
  const { accuracy, chart, summary, seat } = review;
  const names = seatedAt(app, record);
  const both = names.join(' / ');
  const who = record.origin === 'online' ? historyMessages[language].online(both) : both;
  const when = `${dateAndTime(record.endedAt ?? record.startedAt)}, ${who}`;
  const sheet = { width, language, unicode: display.unicode, terse: display.mode !== 'full' };
  return [
    ...wrap(when, width, { tone: 'muted' }),
    ...(seat === asked && seat === ownSeat(record)
      ? []
      : wrap(text.judging(names[seat] ?? ''), width)),
    ...(accuracy === null
      ? []
      : [
          [
            span(`${text.accuracy} ${accuracy}/100  `, { bold: true }),
            ...meter(app, accuracy / 100),
          ],
        ]),
    [],
    ...summary[language].flatMap((sentence) =>
      hang([span('- ', { tone: 'muted' })], sentence, width),
    ),
    ...(chart ? [[], ...barChart(chart, sheet)] : []),
  ];
}

/** On a full screen, the overview and then the replay. Line by line, the overview and every verdict. */
export async function showReview(app: App, record: StoredGame, seat: Seat): Promise<void> {
  const review = await reviewOf(app, record, seat);
  const title = (): string =>
    `${coachMessages[app.language].review}: ${gameName(app, record.game)}`;
  const dialog = await app.dialog();
  if (app.display.mode === 'full') {
    const first: Slide = { body: ({ width }) => overview(app, record, review, seat, width) };
    return dialog.browse(title, [
      first,
      ...(await replaySlides(app, record, review.seat, review.verdicts)),
    ]);
  }
  const moves = (width: number): Line[] =>
    review.verdicts.flatMap((verdict, index) =>
      verdictLines(app, verdict, `${index + 1}. ${verdict.move ?? '-'}: `, width),
    );
  return dialog.show(() => ({
    title: title(),
    body: ({ width }) => [...overview(app, record, review, seat, width), [], ...moves(width)],
  }));
}

import {
  barChart,
  hang,
  type Line,
  loadRenderer,
  span,
  type Tone,
  wrap,
} from '@worldcraft/ascii-render';
import { loadGame, Narrator, type Seat, type StoredGame } from '@worldcraft/core';
import {
  coachTexts,
  type Frame,
  isSlip,
  type Review,
  replayOf,
  reviewStored,
  type Verdict,
} from '@worldcraft/core/coach';
import type { App } from '../app.ts';
import { Refused } from '../failures.ts';
import { dateAndTime, gameName, seatedAt } from '../pages/games.ts';
import { meter } from '../pages/standing.ts';
import type { Slide } from '../ui/dialog.ts';

const TONES: Readonly<Record<NonNullable<Verdict['grade']>, Tone>> = {
  best: 'good',
  good: 'good',
  inaccuracy: 'warning',
  mistake: 'bad',
  blunder: 'bad',
};

function unreadable({ language }: App): Refused {
  return Refused.because('bad-record', coachTexts[language].broken);
}

export async function framesOf(app: App, record: StoredGame, seat: Seat): Promise<Frame[]> {
  const frames = replayOf(await loadGame(record.game), record, seat);
  if (!frames) throw unreadable(app);
  return frames;
}

export async function reviewOf(app: App, record: StoredGame, seat: Seat): Promise<Review> {
  const review = await reviewStored(app.arcade, record, seat);
  if (!review) throw unreadable(app);
  return review;
}

/** A verdict's grade, and then its words. */
function verdictLines(
  { language }: App,
  { grade, text }: Verdict,
  lead: string,
  width: number,
): Line[] {
  const mark = grade
    ? [span(`${coachTexts[language].grades[grade]}. `, { tone: TONES[grade], bold: true })]
    : [];
  const [first = [], ...rest] = wrap(
    `${mark[0]?.text ?? ''}${text[language].join(' ')}`,
    width - lead.length,
  );
  const opening = (first[0]?.text ?? '').slice(mark[0]?.text.length ?? 0);
  return [
    [span(lead), ...mark, span(opening)],
    ...rest.map((line) => [span(' '.repeat(lead.length)), ...line]),
  ];
}

function overview(
  app: App,
  record: StoredGame,
  review: Review,
  asked: Seat,
  width: number,
): Line[] {
  const { language, display } = app;
  const text = coachTexts[language];
  const { accuracy, chart, summary, seat } = review;
  const names = seatedAt(app, record);
  const when = `${dateAndTime(record.endedAt ?? record.startedAt)}, ${names.join(' / ')}`;
  const sheet = { width, language, unicode: display.unicode, terse: display.mode !== 'full' };
  return [
    ...wrap(when, width, { tone: 'muted' }),
    ...(seat === asked && seat === 0 ? [] : wrap(text.judging(names[seat] ?? ''), width)),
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

/** A slide for each frame of a game, with the coach's word on it where there is one. */
export async function replaySlides(
  app: App,
  record: StoredGame,
  seat: Seat,
  verdicts: readonly Verdict[] = [],
): Promise<Slide[]> {
  const [module, renderer] = await Promise.all([loadGame(record.game), loadRenderer(record.game)]);
  const narrator = (): Narrator => new Narrator({ module, players: record.players }, app.language);
  return (await framesOf(app, record, seat)).map(({ view, happening, paused }, index) => {
    const verdict = verdicts.find(({ frame }) => frame === index);
    return {
      flagged: verdict !== undefined && isSlip(verdict),
      body(room) {
        const { language, display } = app;
        const canvas = { ...room, language, unicode: display.unicode, names: narrator().names };
        return renderer.draw(
          view,
          { paused, shades: verdict?.shades },
          { ...canvas, terse: display.mode !== 'full' },
        );
      },
      caption: (width) => [
        ...wrap(happening ? narrator().tell(happening) : coachTexts[app.language].start, width, {
          bold: true,
        }),
        ...(verdict ? verdictLines(app, verdict, '', width) : []),
      ],
    };
  });
}

/** On a full screen, the overview and then the replay. Line by line, the overview and every verdict. */
export async function showReview(app: App, record: StoredGame, seat: Seat): Promise<void> {
  const review = await reviewOf(app, record, seat);
  const title = (): string => `${coachTexts[app.language].review}: ${gameName(app, record.game)}`;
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

import type { Standing, Standings } from '@worldcraft/core/quiz';
import { glyphsFor } from '../text/glyphs.ts';
import { beside, centre, firstThatFits, padEnd, truncate, wrap } from '../text/layout.ts';
import { type Line, span, type Tone } from '../text/span.ts';
import { textWidth } from '../text/width.ts';
import { quizMessages } from './messages.ts';
import type { Sheet } from './question.ts';

const LONGEST_BAR = 24;
const WIDEST_STEP = 22;
const MEDALS: readonly Tone[] = ['yellow', 'grey', 'orange'];
/** The places on a podium, from left to right. */
const STEPS = [2, 1, 3];

function rows(top: readonly Standing[], sheet: Sheet, showsGains: boolean): Line[] {
  const { width, unicode, terse } = sheet;
  const widest = (text: (standing: Standing) => string): number =>
    Math.max(0, ...top.map((each) => textWidth(text(each))));
  const gainOf = ({ gained }: Standing): string => (showsGains && gained > 0 ? ` +${gained}` : '');
  const [scores, gains] = [widest(({ score }) => String(score)), widest(gainOf)];
  const free = width - scores - gains - 5;
  const names = Math.min(
    widest(({ name }) => name),
    free,
  );
  const steps = terse ? 0 : Math.min(LONGEST_BAR, free - names - 2);
  const most = Math.max(1, ...top.map(({ score }) => score));
  return top.map((standing) => {
    const { place, name, score } = standing;
    const tone = MEDALS[place - 1] ?? 'accent';
    const bar = glyphsFor(unicode).bar.repeat(Math.ceil((score / most) * Math.max(steps, 0)));
    return [
      span(`${place}. `, { tone, bold: true }),
      ...padEnd(truncate([span(name, { bold: true })], names), names + 2),
      span(String(score).padStart(scores)),
      span(gainOf(standing).padEnd(bar ? gains : 0), { tone: 'good' }),
      span(bar && `  ${bar}`, { tone }),
    ];
  });
}

function others({ more }: Standings, { width, language }: Sheet): Line[] {
  return more > 0 ? wrap(quizMessages[language].more(more), width, { tone: 'muted' }) : [];
}

/** The top places, with what the last question added to each. */
export function drawStandings(standings: Standings, sheet: Sheet): Line[] {
  return [...rows(standings.top, sheet, true), ...others(standings, sheet)];
}

function step(place: number, winners: readonly Standing[], width: number, sheet: Sheet): Line[] {
  const tone = MEDALS[place - 1];
  const solid = glyphsFor(sheet.unicode).bar;
  const side = solid.repeat(Math.floor((width - 3) / 2));
  const top = [span(solid.repeat(width), { tone })];
  return [
    ...winners.flatMap(({ name }) => wrap(name, width, { bold: true })),
    ...wrap(quizMessages[sheet.language].points(winners[0]?.score ?? 0), width, { tone }),
    top,
    [span(`${side} ${place} `.padEnd(width, solid), { tone, bold: true })],
    ...Array.from({ length: 2 * (STEPS.length - place) + 1 }, () => top),
  ].map((line) => centre(line, width));
}

/** The first three places on their steps, or as a list where there is no room for those. */
export function drawPodium(standings: Standings, sheet: Sheet): Line[] {
  const list = (): Line[] => [...rows(standings.top, sheet, false), ...others(standings, sheet)];
  if (sheet.terse) return list();
  const podium = (): Line[] => {
    const width = Math.min(WIDEST_STEP, Math.floor((sheet.width - 2) / STEPS.length));
    const steps = STEPS.flatMap((place) => {
      const winners = standings.top.filter((each) => each.place === place);
      return winners.length > 0 ? [step(place, winners, width, sheet)] : [];
    });
    const height = Math.max(0, ...steps.map(({ length }) => length));
    const level = steps.map((lines) => [
      ...Array.from({ length: height - lines.length }, (): Line => []),
      ...lines,
    ]);
    const rest = standings.top.filter(({ place }) => place > STEPS.length);
    const below = [...rows(rest, { ...sheet, terse: true }, false), ...others(standings, sheet)];
    return [...beside(level, 1), ...(below.length > 0 ? [[], ...below] : [])];
  };
  return firstThatFits(sheet, [podium, list]);
}

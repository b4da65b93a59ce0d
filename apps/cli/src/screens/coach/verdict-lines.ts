import { type Line, span, type Tone, wrap } from '@worldcraft/ascii-render';
import { coachMessages, type Verdict } from '@worldcraft/core/coach';
import type { App } from '../../app.ts';

const TONES: Readonly<Record<NonNullable<Verdict['grade']>, Tone>> = {
  best: 'good',
  good: 'good',
  inaccuracy: 'warning',
  mistake: 'bad',
  blunder: 'bad',
};

/** A verdict's grade, and then its words. */
export function verdictLines(
  { language }: App,
  { grade, text }: Verdict,
  lead: string,
  width: number,
): Line[] {
  const mark = grade
    ? [span(`${coachMessages[language].grades[grade]}. `, { tone: TONES[grade], bold: true })]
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

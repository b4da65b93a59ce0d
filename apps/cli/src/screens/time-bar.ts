import { type Line, span } from '@worldcraft/ascii-render';
import type { TimeLeft } from '@worldcraft/core';
import { timeSpan } from './dates.ts';

/** A bar that shrinks with the time that is left of `limit` seconds. */
export function timeBar(left: TimeLeft, limit: number, width: number, unicode: boolean): Line {
  const label = ` ${timeSpan(left.seconds)}`.padStart(timeSpan(limit).length + 1);
  const length = width - label.length;
  const filled = Math.min(Math.ceil((length * left.seconds) / limit), length);
  const [bar, track] = unicode ? ['━', '─'] : ['=', '-'];
  const tone = left.urgent ? 'bad' : 'warning';
  return [
    span(bar.repeat(filled), { tone }),
    span(track.repeat(length - filled), { tone: 'muted' }),
    span(label, { tone, bold: true }),
  ];
}

import { glyphsFor, type Line, span } from '@worldcraft/ascii-render';
import type { App } from '../app.ts';

const WIDTH = 20;

/** A bar that is filled to a share from 0 to 1. */
export function meter({ display }: App, share: number): Line {
  const { bar, track } = glyphsFor(display.unicode);
  const filled = Math.floor(WIDTH * share);
  return [
    span(bar.repeat(filled), { tone: 'accent' }),
    span(track.repeat(WIDTH - filled), { tone: 'muted' }),
  ];
}

import { glyphsFor, type Line, span, wrap } from '@worldcraft/ascii-render';
import { GAME_IDS, type Summary, totalOf } from '@worldcraft/core';

import type { App } from '../app.ts';
import { columns } from './columns.ts';
import { gameName } from './games.ts';

const BAR = 8;

export function statsTable(app: App, { tallies }: Summary, width: number): Line[] {
  const { bar, track } = glyphsFor(app.display.unicode);
  const rows = GAME_IDS.flatMap((game) => {
    const tally = tallies[game];
    if (!tally) return [];
    const filled = Math.round((BAR * tally.wins) / totalOf([tally]).played);
    const counts = [tally.wins, tally.draws, tally.losses, `${tally.streak} (${tally.bestStreak})`];
    const share = [
      span(bar.repeat(filled), { tone: 'good' }),
      span(track.repeat(BAR - filled), { tone: 'muted' }),
    ];
    return [[[span(gameName(app, game))], ...counts.map((count) => [span(String(count))]), share]];
  });
  return rows.length > 0
    ? columns(app.text.stats.headings, rows, width)
    : wrap(app.text.history.none, width);
}

import { type Line, span, wrap } from '@worldcraft/ascii-render';
import type { StoredGame } from '@worldcraft/core';
import { historyMessages, type HistoryRow, historyRows } from '@worldcraft/core/progress';
import type { App } from '../app.ts';
import type { Item } from '../dialog.ts';
import { columns } from './columns.ts';
import { dateAndTime } from './dates.ts';
import { gameName, seatedAt } from './games.ts';

const TONES = { win: 'good', loss: 'bad', draw: 'warning' } as const;

/** This year's games go without the year, to leave room. */
function endOf({ arcade }: App, { endedAt, startedAt }: StoredGame): string {
  return dateAndTime(endedAt ?? startedAt).replace(`/${arcade.today().year}`, '');
}

/** `numberOf` gives a game's place in the whole history. */
export function historyTable(
  app: App,
  rows: readonly HistoryRow[],
  numberOf: (record: StoredGame) => number,
  width: number,
): Line[] {
  if (rows.length === 0) return wrap(historyMessages[app.language].none, width);
  const cells = rows.map((row) => {
    const { record, seat } = row;
    const { result, rival = '' } = row.describe(app.language);
    return [
      [span(String(numberOf(record)), { tone: 'muted' })],
      [span(endOf(app, record))],
      [span(gameName(app, record.game))],
      [span(seatedAt(app, record)[seat] ?? '')],
      [span(result, row.result ? { tone: TONES[row.result] } : {})],
      [span(rival)],
    ];
  });
  const notes = rows.map((row) => row.describe(app.language).notes.join('. '));
  return columns(app.text.history.headings, cells, width, notes);
}

const RECENT_GAMES = 100;

/** Lists the player's latest games, and opens the review of each that they choose. */
export async function browseHistory(app: App): Promise<void> {
  const [dialog, { id }] = await Promise.all([app.dialog(), app.player()]);
  const games = await app.arcade.gameStore.latestFinished(id, RECENT_GAMES);
  const rows = await historyRows(app.arcade, games, id);
  const itemOf = (row: HistoryRow): Item<HistoryRow> => {
    const { result, rival, notes } = row.describe(app.language);
    return {
      value: row,
      label: `${endOf(app, row.record)}  ${gameName(app, row.record.game)}`,
      detail: [rival ? `${result}, ${rival}` : result, ...notes].join('. '),
    };
  };
  if (rows.length === 0) {
    return dialog.show(() => ({
      title: historyMessages[app.language].title,
      body: ({ width }) => wrap(historyMessages[app.language].none, width),
    }));
  }
  for (let row: HistoryRow | null | undefined; ;) {
    const initial = app.display.mode === 'full' ? row : null;
    row = await dialog.choose<HistoryRow | null>(() => ({
      title: historyMessages[app.language].title,
      initial,
      items: [...rows.map(itemOf), { value: null, label: app.text.menus.back, key: '0' }],
    }));
    if (!row) return;
    await (await import('./coach/review-pages.ts')).showReview(app, row.record, row.seat);
  }
}

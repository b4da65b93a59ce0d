import { type Line, span, wrap } from '@worldcraft/ascii-render';
import { seatOf, type StoredGame } from '@worldcraft/core';
import type { App } from '../app.ts';
import type { Item } from '../ui/dialog.ts';
import { columns } from './columns.ts';
import { dateAndTime } from './dates.ts';
import { gameName, seatedAt } from './games.ts';

const TONES = { win: 'good', loss: 'bad', draw: 'warning' } as const;

/** This year's games go without the year, to leave room. */
function endOf({ arcade }: App, { endedAt, startedAt }: StoredGame): string {
  return dateAndTime(endedAt ?? startedAt).replace(`/${arcade.today().year}`, '');
}

/** Each result is that of the player in the first seat. */
export function historyTable(
  app: App,
  games: readonly (StoredGame & { number: number })[],
  width: number,
): Line[] {
  const { history } = app.text;
  if (games.length === 0) return wrap(history.none, width);
  const rows = games.map((record) => {
    const [player = '', rival = ''] = seatedAt(app, record);
    const [result = 'draw'] = record.outcome ?? [];
    return [
      [span(String(record.number), { tone: 'muted' })],
      [span(endOf(app, record))],
      [span(gameName(app, record.game))],
      [span(player)],
      [span(history.results[result], { tone: TONES[result] })],
      [span(rival)],
    ];
  });
  return columns(history.headings, rows, width);
}

const RECENT_GAMES = 100;

/** Lists the player's latest games, and opens the review of each that they choose. */
export async function browseHistory(app: App): Promise<void> {
  const [dialog, { id }] = await Promise.all([app.dialog(), app.player()]);
  const games = (await app.arcade.gameStore.history(id)).slice(-RECENT_GAMES).reverse();
  const itemOf = (record: StoredGame): Item<StoredGame> => {
    const seat = seatOf(record, id) ?? 0;
    const result = app.text.history.results[record.outcome?.[seat] ?? 'draw'];
    const detail = [result, seatedAt(app, record)[1 - seat]].filter(Boolean).join(', ');
    return { value: record, label: `${endOf(app, record)}  ${gameName(app, record.game)}`, detail };
  };
  if (games.length === 0) {
    return dialog.show(() => ({
      title: app.text.menus.history,
      body: ({ width }) => wrap(app.text.history.none, width),
    }));
  }
  for (let record: StoredGame | null | undefined; ;) {
    const initial = app.display.mode === 'full' ? record : null;
    record = await dialog.choose<StoredGame | null>(() => ({
      title: app.text.menus.history,
      initial,
      items: [...games.map(itemOf), { value: null, label: app.text.menus.back, key: '0' }],
    }));
    if (!record) return;
    await (
      await import('./coach/review-pages.ts')
    ).showReview(app, record, seatOf(record, id) ?? 0);
  }
}

import type { OptionSchema } from '@worldcraft/core';
import { historyRows } from '@worldcraft/core/progress';
import type { App } from '../app.ts';
import { historyTable } from '../screens/history.ts';
import { gameJson } from '../ui/game-json.ts';
import { countFlag, readFlags, readGame } from '../ui/flags.ts';

const SCREENFUL = 20;

const FLAGS: OptionSchema<{ limit: number | null }> = {
  fields: { limit: countFlag('limit', 1_000_000, null) },
};

export async function history(
  app: App,
  typed: string | undefined,
  flags: { limit?: string },
): Promise<void> {
  const game = typed === undefined ? undefined : readGame(app, typed);
  const { limit } = readFlags(app, FLAGS, flags);
  const playerId = await app.playerFilter();
  const everything = (await app.arcade.gameStore.history(playerId)).reverse();
  const all = everything.filter((record) => !game || record.game === game);
  const isJson = app.display.mode === 'json';
  const shown = all.slice(0, limit ?? (isJson ? Infinity : SCREENFUL));
  const rows = await historyRows(app.arcade, shown, playerId);
  if (isJson) {
    app.out.json(
      rows.map(({ record, seat, points, score }) => ({
        ...gameJson(record),
        entries: record.entries,
        results: record.outcome,
        seat,
        points,
        score,
        pack: record.pack?.name ?? null,
      })),
    );
    return;
  }
  app.out.lines(historyTable(app, rows, (record) => everything.indexOf(record) + 1, app.out.width));
  if (shown.length < all.length)
    app.out.say(app.text.history.more(shown.length, all.length), { tone: 'muted' });
  if (shown.length > 0) app.out.say(app.text.coach.howTo, { tone: 'muted' });
}

import type { OptionSchema } from '@worldcraft/core';
import type { App } from '../app.ts';
import { historyTable } from '../screens/history.ts';
import { gameJson } from '../ui/game-json.ts';
import { readFlags, readGame } from '../usage/game-flags.ts';

const SCREENFUL = 20;

const FLAGS: OptionSchema<{ limit: number | null }> = {
  fields: {
    limit: {
      kind: 'number',
      label: { es: 'Límite', en: 'Limit' },
      initial: null,
      min: 1,
      max: 1_000_000,
    },
  },
};

export async function history(
  app: App,
  typed: string | undefined,
  flags: { limit?: string },
): Promise<void> {
  const game = typed === undefined ? undefined : readGame(app, typed);
  const { limit } = readFlags(app, FLAGS, flags);
  const all = (await app.arcade.gameStore.history(await app.playerFilter()))
    .reverse()
    .map((record, index) => ({ ...record, number: index + 1 }))
    .filter((record) => !game || record.game === game);
  if (app.display.mode === 'json') {
    app.out.json(
      all.slice(0, limit ?? Infinity).map((record) => ({
        ...gameJson(record),
        entries: record.entries,
        results: record.outcome,
      })),
    );
    return;
  }
  const shown = all.slice(0, limit ?? SCREENFUL);
  app.out.lines(historyTable(app, shown, app.out.width));
  if (shown.length < all.length)
    app.out.say(app.text.history.more(shown.length, all.length), { tone: 'muted' });
  if (shown.length > 0) app.out.say(app.text.coach.howTo, { tone: 'muted' });
}

import { GAME_IDS, loadGame } from '@worldcraft/core';
import type { App } from '../app.ts';
import { gameRules } from '../screens/play/game-help.ts';
import { heading, spaced } from '../screens/prose.ts';
import { readGame } from '../ui/flags.ts';

export async function rules(app: App, typed: string | undefined): Promise<void> {
  const { language, out } = app;
  const ids = typed === undefined ? GAME_IDS : [readGame(app, typed)];
  const games = await Promise.all(
    ids.map(async (game) => ({ game, module: await loadGame(game) })),
  );
  if (app.display.mode === 'json') {
    const values = games.map(({ game, module: { listing, texts } }) => {
      const { rules: paragraphs, notation } = texts[language];
      return { game, name: listing.name[language], rules: paragraphs, notation };
    });
    out.json(typed === undefined ? values : values[0]);
    return;
  }
  out.lines(
    spaced(
      games.map(({ game, module }) => [
        heading(`${module.listing.name[language]} (${game})`),
        [],
        ...gameRules(app, module, out.width),
      ]),
    ),
  );
}

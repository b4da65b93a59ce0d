import { wrap } from '@worldcraft/ascii-render';
import { type GameId, listingOf, type PlayRequest, SetUpForm } from '@worldcraft/core';
import type { App } from '../app.ts';
import type { Item } from '../dialog.ts';
import { showRules } from './play/game-help.ts';
import { gameName } from './games.ts';
import { chooseValue, neighbourValue, showValue } from './option-values.ts';

/** Lets the player set a game up, from its options' schema. Resolves to nothing if they go back. */
export async function setUp(app: App, game: GameId): Promise<PlayRequest | undefined> {
  const dialog = await app.dialog();
  const player = await app.player();
  const form = await SetUpForm.open(app.arcade, game, player);
  const { tagline } = listingOf(game);
  const values = form.initialValues();
  values.difficulty = await app.arcade.settings.difficulty(player.id, game);

  const conflict = (): string | undefined => form.conflict(values)?.[app.language];
  const settings = (): Item<string>[] =>
    Object.entries(form.fields(values)).map(([name, option]) => ({
      value: name,
      label: option.label[app.language],
      detail: showValue(app, option, values[name]),
      adjust: (step) => (values[name] = neighbourValue(option, values[name], step)),
    }));

  for (let picked: string | undefined = 'play'; picked !== undefined && picked !== 'back';) {
    const initial: string = picked;
    picked = await dialog.choose(() => ({
      title: gameName(app, game),
      body: ({ width }) =>
        wrap(conflict() ?? tagline[app.language], width, { tone: conflict() ? 'bad' : 'muted' }),
      initial,
      items: [
        { value: 'play', label: app.text.setUp.play, names: ['play', 'jugar'] },
        ...settings(),
        { value: 'rules', label: app.text.menus.rules },
        { value: 'back', label: app.text.menus.back, key: '0' },
      ],
    }));
    const option = form.fields(values)[picked ?? ''];
    if (picked !== undefined && option) {
      const value = await chooseValue(app, option, values[picked]);
      if (value !== undefined) values[picked] = value;
    } else if (picked === 'rules') {
      await showRules(app, game);
    } else if (picked === 'play' && !conflict()) {
      return {
        game,
        language: app.language,
        player,
        ...form.request(values),
      };
    }
  }
  return undefined;
}

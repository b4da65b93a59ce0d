import { wrap } from '@worldcraft/ascii-render';
import {
  DIFFICULTIES,
  difficultyOption,
  type GameId,
  type KeptPack,
  listingOf,
  NO_PACK,
  type Option,
  type OptionValue,
  type PlayRequest,
  tickedCategories,
  withPackFields,
} from '@worldcraft/core';
import { chosenRival, rivalField } from '@worldcraft/core/players';
import type { App } from '../app.ts';
import type { Item } from '../ui/dialog.ts';
import { showRules } from './game-help.ts';
import { gameName } from './games.ts';
import { chooseValue, neighbourValue, showValue } from './option-values.ts';

/** Lets the player set a game up, from its options' schema. Resolves to nothing if they go back. */
export async function setUp(app: App, game: GameId): Promise<PlayRequest | undefined> {
  const dialog = await app.dialog();
  const player = await app.player();
  const others = (await app.arcade.roster.all()).filter(({ id }) => id !== player.id);
  const { options: schema, seats, tagline, takes } = listingOf(game);
  const table: Record<string, Option> =
    seats === 1 ? {} : { vs: rivalField(others), difficulty: difficultyOption };
  const packs = takes ? (await app.arcade.library.all()).filter(({ kind }) => kind === takes) : [];
  const values: Record<string, OptionValue> = Object.fromEntries(
    Object.entries({ ...table, ...schema.fields }).map(([name, { initial }]) => [name, initial]),
  );
  Object.assign(values, { pack: NO_PACK, packCategory: [] });
  values.difficulty = await app.arcade.settings.difficulty(player.id, game);

  const pack = (): KeptPack | undefined => packs.find(({ id }) => id === values.pack);
  const fields = (): Readonly<Record<string, Option>> => ({
    ...table,
    ...withPackFields(schema.fields, packs, pack()),
  });
  const gameOptions = (): Record<string, OptionValue> =>
    Object.fromEntries(Object.entries(values).filter(([name]) => name in schema.fields));
  const conflict = (): string | undefined => schema.conflict?.(gameOptions())?.[app.language];
  const settings = (): Item<string>[] =>
    Object.entries(fields())
      .filter(([name]) => name !== 'difficulty' || values.vs === 'computer')
      .map(([name, option]) => ({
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
    const option = fields()[picked ?? ''];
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
        rival: seats === 1 ? undefined : chosenRival(others, values.vs),
        options: gameOptions(),
        pack: pack(),
        packCategories: tickedCategories(pack(), values.packCategory),
        difficulty: DIFFICULTIES.find((each) => each === values.difficulty),
      };
    }
  }
  return undefined;
}

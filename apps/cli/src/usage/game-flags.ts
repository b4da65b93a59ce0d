import { GAME_IDS, type GameId, listingOf, type Option, type OptionSchema } from '@worldcraft/core';
import { Option as Flag } from 'commander';
import type { App } from '../app.ts';
import { flagName } from '../ui/flags.ts';

export type GameSchema = readonly [GameId, OptionSchema];

function describe(app: App, option: Option): string {
  const { help } = app.text;
  const label = option.label[app.language];
  switch (option.kind) {
    case 'switch':
      return option.flipped[app.language];
    case 'number': {
      const zero = option.zero ? `; 0 = ${option.zero[app.language].toLowerCase()}` : '';
      return `${label}: ${help.range(option.min, option.max)}${zero} (${help.byDefault(String(option.initial ?? help.off))})`;
    }
    case 'choice':
      return `${label}: ${Object.keys(option.choices).join(', ')} (${help.byDefault(option.initial)})`;
    case 'list':
      return `${label}: ${Object.keys(option.choices).join(', ')}`;
  }
}

/** What an option is about, without the values and defaults that differ from game to game. */
function describeBriefly({ language, text }: App, name: string, option: Option): string {
  if (name === 'seconds') return text.help.seconds;
  return (option.kind === 'switch' ? option.flipped : option.label)[language];
}

export function flagFor(
  app: App,
  name: string,
  option: Option,
  description = describe(app, option),
): Flag {
  const value = { switch: '', number: ' <n>', choice: ` <${app.text.help.value}>`, list: ' <a,b>' }[
    option.kind
  ];
  const flag = new Flag(flagName(name, option) + value, description);
  if (option.kind !== 'list') return flag;
  return flag.argParser((given: string, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    ...given.split(','),
  ]);
}

/**
 * A flag for every option of these schemas, by default the games' own. Help shows those of the game
 * that was named, or else says which games each belongs to.
 */
export function gameFlags(
  app: App,
  named: GameId | undefined,
  schemas: readonly GameSchema[] = GAME_IDS.map((game) => [game, listingOf(game).options]),
): Flag[] {
  const owners = new Map<string, { option: Option; games: GameId[] }>();
  for (const [game, { fields }] of schemas) {
    for (const [name, option] of Object.entries(fields)) {
      const known = owners.get(name);
      owners.set(name, {
        option: game === named || !known ? option : known.option,
        games: [...(known?.games ?? []), game],
      });
    }
  }
  return Array.from(owners, ([name, { option, games }]) =>
    named
      ? flagFor(app, name, option).hideHelp(!games.includes(named))
      : flagFor(app, name, option, `${describeBriefly(app, name, option)} (${games.join(', ')})`),
  );
}

import {
  findGame,
  GAME_IDS,
  type GameId,
  listingOf,
  type Option,
  type OptionProblem,
  type Options,
  type OptionSchema,
  readOptions,
} from '@worldcraft/core';
import { Option as Flag } from 'commander';
import type { App } from '../app.ts';
import { quoted, UsageError } from '../failures.ts';

export type GameSchema = readonly [GameId, OptionSchema];

/** `wordLang` is `--word-lang`, and a switch that starts on is turned off by `--no-NAME`. */
export function flagName(name: string, option?: Option): string {
  const negated = option?.kind === 'switch' && option.initial;
  return `--${negated ? 'no-' : ''}${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function readGame(app: App, typed: string | undefined): GameId {
  const game = findGame(typed ?? '');
  if (game) return game;
  const { usage } = app.text;
  const games = GAME_IDS.map((id) =>
    app.language === 'es' ? (listingOf(id).aliases[0] ?? id) : id,
  ).join(', ');
  throw new UsageError(
    typed === undefined ? usage.whichGame(games) : usage.unknownGame(quoted(typed), games),
  );
}

function describe(app: App, option: Option): string {
  const { help } = app.text;
  const label = option.label[app.language];
  switch (option.kind) {
    case 'switch':
      return option.flipped[app.language];
    case 'number':
      return `${label}: ${help.range(option.min, option.max)} (${help.byDefault(String(option.initial ?? help.off))})`;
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

function explain(app: App, problem: OptionProblem, owner: string): string {
  const { usage } = app.text;
  switch (problem.code) {
    case 'option-conflict':
      return problem.params.reason[app.language];
    case 'option-range':
      return usage.outOfRange(
        flagName(problem.params.name),
        problem.params.min,
        problem.params.max,
      );
    case 'option-choice':
      return usage.notAChoice(flagName(problem.params.name), problem.params.choices.join(', '));
    case 'option-unknown': {
      const { name } = problem.params;
      const option = GAME_IDS.map((game) => listingOf(game).options.fields[name]).find(Boolean);
      return usage.notForGame(flagName(name, option), owner);
    }
  }
}

/** Checks the values of flags against a schema. `owner` names what they were given to. */
export function readFlags<O extends Options>(
  app: App,
  schema: OptionSchema<O>,
  given: Readonly<Record<string, unknown>>,
  owner = '',
): O {
  const options = readOptions(schema, given);
  if (options.ok) return options.value;
  throw new UsageError(explain(app, options.problem, owner));
}

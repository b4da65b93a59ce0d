import {
  findGame,
  GAME_IDS,
  type GameId,
  listingOf,
  localise,
  type NumberOption,
  type Option,
  type OptionProblem,
  type Options,
  type OptionSchema,
  readOptions,
} from '@worldcraft/core';
import type { App } from '../app.ts';
import { quoted, UsageError } from '../failures.ts';

/** The flags that say how to read a table, and with them those that any file can take. */
export const TABLE_FLAGS = ['columns', 'sheet', 'header', 'separator', 'key'] as const;
export const READING_FLAGS = [...TABLE_FLAGS, 'as', 'keepOrder'] as const;

export function withoutFlags(
  flags: Readonly<Record<string, unknown>>,
  names: readonly string[],
): Record<string, unknown> {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => !names.includes(name)));
}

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

/** The schema of a flag that takes a count. No form shows it, so the flag's name is its label. */
export function countFlag(name: string, max: number, initial: number | null): NumberOption {
  return { kind: 'number', label: localise(() => flagName(name)), initial, min: 1, max };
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

/** Checks the flags that set a game's own options. */
export function readGameFlags(
  app: App,
  game: GameId,
  given: Readonly<Record<string, unknown>>,
): Options {
  const { name, takes, options: schema } = listingOf(game);
  const options = readFlags(app, schema, given, name[app.language]);
  // A practice asks every question, whatever is missed.
  const idle = ['length', 'lives'].find((each) => each in given && options[each] !== 0);
  if (options.practice && takes === 'questions' && idle)
    throw new UsageError(app.text.usage.conflict('--practice', flagName(idle)));
  return options;
}

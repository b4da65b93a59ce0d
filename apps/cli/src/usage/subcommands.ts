import { findGame } from '@worldcraft/core';
import type { Command } from 'commander';
import type { App } from '../app.ts';
import { quoted, UsageError } from '../failures.ts';

/** `spec` is the command's name and then its arguments, as in `export <name> [file]`. */
export function addCommand(
  { text }: App,
  parent: Command,
  spec: string,
  description: string,
): Command {
  const [, ...args] = spec.split(' ');
  return parent
    .command(spec)
    .description(description)
    .usage([...args, `[${text.help.options}]`].join(' '));
}

export function unknownCommand(
  { text: { usage } }: App,
  parent: Command,
  typed: string,
): UsageError {
  if (parent.parent)
    return new UsageError(usage.unknownCommand(quoted(typed), `worldcraft ${parent.name()}`));
  return new UsageError(
    findGame(typed) ? usage.playInstead(typed) : usage.unknownCommand(quoted(typed), 'worldcraft'),
  );
}

/**
 * What a command that has commands of its own does when none is named. Call it after adding them,
 * or they would inherit its tolerance of extra words.
 */
export function byDefault(app: App, command: Command, action: () => Promise<void>): Command {
  const { help } = app.text;
  return command
    .usage(`[${help.command}] [${help.options}]`)
    .allowExcessArguments()
    .action(() => {
      const [stray] = command.args;
      if (stray !== undefined) throw unknownCommand(app, command, stray);
      return action();
    });
}

/** The flags that were typed, without the defaults that commander gives to negated ones. */
export function typedFlags(command: Command): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) === 'cli'),
  );
}

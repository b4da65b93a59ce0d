import { type GameId, listingOf } from '@worldcraft/core';
import { type Command, Option as Flag } from 'commander';
import type { App } from '../app.ts';
import type { BotFlags } from '../commands/bot.ts';
import { gameFlags } from './game-flags.ts';
import { addCommand, typedFlags } from './subcommands.ts';

/** The options of a game that also shape it in the arena. */
const SHAPING = [
  'pegs',
  'colors',
  'rows',
  'repeats',
  'touching',
  'variant',
  'wordLang',
  'category',
];

export function addBotCommands(app: App, root: Command, named: GameId | undefined): void {
  const { arena: help, game, text, value } = app.text.help;
  addCommand(app, root, 'bot', help.bot)
    .option(`--difficulty <${value}>`, help.difficulty)
    .option(`--seed <${text}>`, help.botSeed)
    .action(async (flags: BotFlags) => (await import('../commands/bot.ts')).bot(app, flags));

  const onlyFor = (flag: Flag, ...games: GameId[]): Flag =>
    flag.hideHelp(named !== undefined && !games.includes(named));
  const arena = addCommand(app, root, `arena [${game}]`, help.about)
    .option('--bot <bot>', help.entrant, (given: string, earlier?: string[]) => [
      ...(earlier ?? []),
      given,
    ])
    .option('--games <n>', help.games)
    .option(`--seed <${text}>`, help.seed)
    .option('--timeout <n>', help.timeout)
    .option('--trace', help.trace)
    .addOption(onlyFor(new Flag(`--against <${value}>`, help.against), 'tic-tac-toe', 'rps'))
    .addOption(onlyFor(new Flag('--throws <n>', help.throws), 'rps'))
    .action(async (typed?: string) =>
      (await import('../commands/arena.ts')).arena(app, typed, typedFlags(arena)),
    );
  const shapes = (id: GameId, name: string): boolean =>
    listingOf(id).seats > 1 && SHAPING.includes(name);
  for (const flag of gameFlags(app, named, shapes)) arena.addOption(flag);
}

import type { GameId } from '@worldcraft/core';
import type { Command } from 'commander';
import type { App } from '../app.ts';
import type { BotFlags } from '../commands/bot.ts';
import { addLateFlags } from './late-flags.ts';
import { addCommand, typedFlags } from './subcommands.ts';

export function addBotCommands(app: App, root: Command, named: GameId | undefined): void {
  const { arena: help, game, text, value } = app.text.help;
  addCommand(app, root, 'bot', help.bot)
    .option(`--difficulty <${value}>`, help.difficulty)
    .option(`--seed <${text}>`, help.botSeed)
    .action(async (flags: BotFlags) => (await import('../commands/bot.ts')).bot(app, flags));

  const arena = addCommand(app, root, `arena [${game}]`, help.about)
    .option('--bot <bot>', help.entrant, (given: string, earlier?: string[]) => [
      ...(earlier ?? []),
      given,
    ])
    .option('--games <n>', help.games)
    .option(`--seed <${text}>`, help.seed)
    .option('--timeout <n>', help.timeout)
    .option('--trace', help.trace)
    .action(async (typed?: string) =>
      (await import('../commands/arena.ts')).arena(app, typed, typedFlags(arena)),
    );
  addLateFlags(app, arena, named, async () => {
    const { ARENA_GAMES, arenaRules } = await import('@worldcraft/core/arena');
    return { games: ARENA_GAMES, rulesOf: arenaRules };
  });
}

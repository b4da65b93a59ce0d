import type { GameId, OptionSchema } from '@worldcraft/core';
import type { Command } from 'commander';
import type { App } from '../app.ts';
import { gameFlags, type GameSchema } from './game-flags.ts';

/** The games that a command serves, and the options that each takes there. */
interface GameSource {
  readonly games: readonly GameId[];
  rulesOf(game: GameId): Promise<{ options: OptionSchema }>;
}

/**
 * Gives a command a flag for each option of the games that it serves. Their code is loaded only when
 * that command is run or help is asked for, so that no other command waits for it.
 */
export function addLateFlags(
  app: App,
  command: Command,
  named: GameId | undefined,
  load: () => Promise<GameSource>,
): void {
  command.parent?.hook('preSubcommand', async (_, chosen) => {
    if (chosen !== command && chosen.name() !== 'help') return;
    const source = await load();
    const schemas = await Promise.all(
      source.games.map(async (game): Promise<GameSchema> => [
        game,
        (await source.rulesOf(game)).options,
      ]),
    );
    for (const flag of gameFlags(app, named, schemas)) command.addOption(flag);
  });
}

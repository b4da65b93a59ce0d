import { type GameId, listingOf, type Options } from '@worldcraft/core';
import { LONGEST_CLOCK, unusedOnline } from '@worldcraft/core/online';
import type { App } from '../app.ts';
import { UsageError } from '../failures.ts';
import { roomMessages } from '../messages/online-messages.ts';
import { home } from '../screens/home.ts';
import { namedServer } from '../screens/online/client.ts';
import { openRoom } from '../screens/online/inviting.ts';
import { checkedName, nameFor } from '../screens/online/names.ts';
import { playRoom } from '../screens/online/play-room.ts';
import {
  countFlag,
  flagName,
  readFlags,
  readGame,
  readGameFlags,
  withoutFlags,
} from '../ui/flags.ts';

interface HostFlags extends Readonly<Record<string, unknown>> {
  readonly name?: string;
  readonly server?: string;
  readonly key?: string;
  readonly lan?: boolean;
}

const HIGHEST_PORT = 65_535;

const NUMBERS = {
  fields: {
    clock: countFlag('clock', LONGEST_CLOCK, null),
    port: { ...countFlag('port', HIGHEST_PORT, null), min: 0 },
  },
};

function gameOptions(app: App, game: GameId, given: HostFlags): Options {
  const { usage } = roomMessages[app.language];
  const listing = listingOf(game);
  const refuse = (names: readonly string[], reason: (flag: string) => string): void => {
    const name = names.find((each) => each in given);
    if (name) throw new UsageError(reason(flagName(name)));
  };
  refuse(['seed', 'deal', 'pack', 'dictation'], usage.dealt);
  refuse(['vs', 'rival', 'difficulty'], usage.friend);
  refuse(unusedOnline(listing), usage.unused);
  // Every game takes --first, as in `play`.
  const idle = 'first' in listing.options.fields ? [] : ['first'];
  return readGameFlags(app, game, withoutFlags(given, idle));
}

export async function host(app: App, typed: string | undefined, flags: HostFlags): Promise<void> {
  const { name: typedName, server: typedServer, key, lan, clock, port, ...given } = flags;
  const game = readGame(app, typed);
  const options = gameOptions(app, game, given);
  const numbers = readFlags<Record<keyof typeof NUMBERS.fields, number | null>>(app, NUMBERS, {
    clock,
    port,
  });
  // Either flag asks for a server here, whatever the environment names.
  const named = lan || port !== undefined ? undefined : namedServer(app, typedServer);
  const name = await nameFor(app, await checkedName(app, typedName), game);
  if (name === undefined) return;
  const place = named ?? { lan: lan ?? false, port: numbers.port ?? undefined };
  const terms = { game, key, name, options, clock: numbers.clock ?? undefined };
  if (await playRoom(app, await openRoom(app, place, terms))) await home(app);
}

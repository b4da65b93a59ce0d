import { listingOf, type Options } from '@worldcraft/core';
import {
  challengeMessages,
  LONGEST_DEAL_CODE,
  readDealCode,
  type SharedDeal,
} from '@worldcraft/core/challenges';
import type { App } from '../app.ts';
import { Refused, UsageError } from '../failures.ts';
import { flagName, readGame } from '../ui/flags.ts';
import { gameName } from './games.ts';

/** The flags that leave a friend's deal as it is. */
const HARMLESS = ['difficulty', 'first', 'seconds'];

/** Reads `--deal`, and refuses the flags that would make another game of it. */
export async function friendsDeal(
  app: App,
  code: string,
  typed: string | undefined,
  flags: Readonly<Record<string, unknown>>,
): Promise<SharedDeal> {
  const { badCode, longCode } = challengeMessages[app.language];
  if (code.length > LONGEST_DEAL_CODE)
    throw Refused.because('bad-deal', longCode(LONGEST_DEAL_CODE));
  const shared = await readDealCode(code);
  if (!shared) throw Refused.because('bad-deal', badCode);
  const { game, options } = shared;
  if (typed !== undefined && readGame(app, typed) !== game)
    throw Refused.because('bad-deal', app.text.coach.otherGame(gameName(app, game)));
  const settled: Options = { ...options, vs: 'computer' };
  const clash = Object.keys(flags).find(
    (name) => !HARMLESS.includes(name) && String(flags[name]) !== String(settled[name]),
  );
  if (clash)
    throw new UsageError(
      app.text.usage.conflict('--deal', flagName(clash, listingOf(game).options.fields[clash])),
    );
  return shared;
}

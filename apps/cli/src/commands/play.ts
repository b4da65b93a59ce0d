import {
  BUILT_IN_PACKS,
  findConflict,
  type Difficulty,
  difficultyOption,
  firstOption,
  fold,
  listingOf,
  type OptionSchema,
  type Rival,
  rivalOption,
} from '@worldcraft/core';
import type { App } from '../app.ts';
import { UsageError } from '../failures.ts';
import { playThenMenu } from '../screens/play/play-then-menu.ts';
import { adoptWorldOf } from '../screens/standing.ts';
import { readFlags, readGame } from '../ui/flags.ts';

export interface PlayFlags extends Readonly<Record<string, unknown>> {
  readonly rival?: string;
  readonly seed?: string;
  readonly deal?: string;
  readonly pack?: string;
  readonly category?: readonly string[];
}

const TABLE: OptionSchema<{ vs: Rival; difficulty: Difficulty; first: string }> = {
  fields: { vs: rivalOption, difficulty: difficultyOption, first: firstOption('random') },
};

export async function play(
  app: App,
  typed: string | undefined,
  { deal, ...flags }: PlayFlags,
): Promise<void> {
  const shared =
    deal === undefined
      ? undefined
      : await (await import('../screens/friends-deal.ts')).friendsDeal(app, deal, typed, flags);
  const game = shared?.game ?? readGame(app, typed);
  const { name, seats, takes, options: schema } = listingOf(game);
  const { vs, difficulty, first, rival, seed, pack, ...given }: PlayFlags = {
    ...shared?.options,
    ...flags,
  };
  const ownPack = pack !== undefined && fold(pack) !== (takes && BUILT_IN_PACKS[takes]);
  // With a pack, the categories are the pack's and not the game's.
  const { category = [], ...uncategorised } = given;
  const own = ownPack ? uncategorised : given;
  const table = readFlags(app, TABLE, { vs, difficulty, first });
  // Every game takes --first, so that one command line serves them all. Some have no use for it.
  const options = readFlags(
    app,
    schema,
    'first' in schema.fields ? { ...own, first } : own,
    name[app.language],
  );

  const twoPeople = rival !== undefined || table.vs === 'human';
  if (twoPeople && seats === 1) throw new UsageError(app.text.usage.forOne(name[app.language]));
  if (twoPeople && vs !== undefined && table.vs === 'computer') {
    throw new UsageError(app.text.usage.conflict('--rival', '--vs computer'));
  }
  const clash = findConflict(options, { twoPeople, ownPack });
  if (clash) {
    const against = clash.against === 'human' ? '--vs human' : '--role setter';
    throw new UsageError(app.text.usage.conflict(`--${clash.choice}`, against));
  }
  const player = await app.player();
  if (app.display.color) await adoptWorldOf(app, player);
  const session = await app.arcade.play({
    ...(ownPack &&
      (await (await import('../screens/pack-source.ts')).packToPlay(app, game, pack, category))),
    game,
    language: app.language,
    options,
    player,
    dealt: shared?.dealt,
    rival: rival === undefined ? table.vs : await app.findPlayer(rival),
    difficulty: difficulty === undefined ? undefined : table.difficulty,
    seed,
  });
  await playThenMenu(app, session);
}

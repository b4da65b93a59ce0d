import type { Arcade, ArcadeSession } from '../arcade.ts';
import { listingOf } from '../catalogue.ts';
import { type Options, readOptions } from '../kit/options.ts';
import { isBegun } from '../match/record.ts';
import type { Pack } from '../packs/pack.ts';
import { unkeptIdOf } from '../packs/unkept.ts';
import { ANONYMOUS } from '../players/player.ts';
import type { PlayRequest } from '../requests.ts';
import type { StoredGame } from '../storage/games.ts';

/** Plays a link's pack. Opened a second time, a link leads back to the game that it began. */
export async function playLinked(
  arcade: Arcade,
  request: PlayRequest & { readonly pack: Pack },
): Promise<ArcadeSession> {
  const { game, pack, packCategories = [], dictation, seed, player = ANONYMOUS } = request;
  const termsOf = (options: Options | undefined, ...rest: unknown[]): string =>
    JSON.stringify([readOptions(listingOf(game).options, options), ...rest]);
  const wanted = termsOf(request.options, unkeptIdOf(pack), packCategories, dictation, seed);
  const isSame = ({ options, pack: named, origin, seed: used }: StoredGame): boolean =>
    wanted ===
    termsOf(
      options,
      named?.unkept,
      named?.categories,
      named?.dictation,
      origin === 'seed' ? used : undefined,
    );

  const open = await arcade.gameStore.unfinished(player.id);
  const same = open.filter((record) => record.game === game && isSame(record));
  const earlier = same.find(isBegun) ?? same[0];
  return earlier ? arcade.resume(earlier) : arcade.play(request);
}

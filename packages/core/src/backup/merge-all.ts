import { fold } from '../kit/text.ts';
import { SEATS } from '../kit/seats.ts';
import type { GameRecord, Participant } from '../match/record.ts';
import { playerIds } from '../storage/games.ts';
import type { DocumentOf, Preferences, Rating } from '../storage/collections.ts';
import type { Contents } from './format.ts';
import { mergeGames } from './merge-games.ts';
import { mergePacks } from './merge-packs.ts';
import { formerIds, mergePlayers } from './merge-players.ts';
import { alike, byId } from './merge.ts';

type Renaming = (there: string) => string;

/** A game with its players and its pack as they are to be known here. */
function renamed(
  record: GameRecord,
  playerId: Renaming,
  packName: Renaming = (name) => name,
): GameRecord {
  const seated = new Set<string>();
  const players = record.players.map((player): Participant => {
    if (player.kind === 'computer' || player.id === null) return player;
    const id = playerId(player.id);
    // One player in both seats would count the game as a win and a loss.
    if (seated.has(id)) return { ...player, id: null, name: null };
    seated.add(id);
    return { ...player, id };
  });
  const { pack } = record;
  return { ...record, players, ...(pack && { pack: { ...pack, name: packName(pack.name) } }) };
}

/** The documents that gain something when the backup's fill their gaps. */
function filled<T extends Preferences | Rating>(
  held: readonly T[],
  brought: readonly T[],
  fill: (here: T, there: T) => T,
): T[] {
  const [before, after] = [byId(held), new Map<string, T>()];
  for (const there of brought) {
    const here = after.get(there.id) ?? before.get(there.id);
    const both = here ? fill(here, there) : there;
    if (!alike(both, here)) after.set(there.id, both);
  }
  return [...after.values()];
}

/** A device that has no players yet takes on the backup's language, and its player if none has played. */
function adoptedSettings(
  held: Contents,
  { settings: [there], players }: Contents,
  playerId: Renaming,
): DocumentOf['settings'][] {
  const [here] = held.settings;
  if (!there || held.players.length > 0) return [];
  // Otherwise the guest's next daily puzzle would count for someone else, and end their streak.
  const chosen = held.finished.length === 0 && players.find(({ id }) => id === there.player);
  const language = here?.language ?? there.language;
  const player = chosen ? playerId(chosen.id) : (here?.player ?? null);
  const isNews = language !== (here?.language ?? null) || player !== (here?.player ?? null);
  return isNews ? [{ id: there.id, language, player }] : [];
}

/** The documents to store so that a device has all that it held and all that a backup brings. */
export function merge(held: Contents, brought: Contents): Contents {
  const players = mergePlayers(held.players, brought.players);
  const playerId: Renaming = (id) => players.counterparts.get(id)?.id ?? id;

  const packs = mergePacks(held.packs, brought.packs);
  const packIds = new Map(brought.packs.map(({ id, name }) => [fold(name), id]));
  const packName: Renaming = (name) =>
    packs.counterparts.get(packIds.get(fold(name)) ?? '')?.name ?? name;

  const former = formerIds(held.players, brought.players, players);
  const heldGames = [...held.finished, ...held.unfinished];
  const reclaimed = heldGames
    .filter((record) => playerIds(record).some((id) => former.has(id)))
    .map((record) => renamed(record, (id) => former.get(id) ?? id));

  const finished = byId(brought.finished);
  const games = mergeGames(
    [...byId([...heldGames, ...reclaimed]).values()],
    [...brought.finished, ...brought.unfinished.filter(({ id }) => !finished.has(id))].map(
      (record) => renamed(record, playerId, packName),
    ),
  );
  const changedGames = [...byId([...reclaimed, ...games.changed]).values()];
  const reviews = brought.reviews.flatMap((rating) => {
    const game = finished.has(rating.id) ? games.counterparts.get(rating.id) : undefined;
    return game ? { ...rating, id: game.id } : [];
  });

  return {
    settings: adoptedSettings(held, brought, playerId),
    unfinished: changedGames.filter(({ outcome }) => !outcome),
    finished: changedGames.filter(({ outcome }) => outcome),
    reviews: filled(held.reviews, reviews, (here, there) => {
      const accuracy = SEATS.map((seat) => here.accuracy[seat] ?? there.accuracy[seat] ?? null);
      const gains = SEATS.some((seat) => accuracy[seat] !== (here.accuracy[seat] ?? null));
      return gains ? { ...here, accuracy } : here;
    }),
    players: players.changed,
    preferences: filled(
      held.preferences,
      brought.preferences.map((chosen) => ({ ...chosen, id: playerId(chosen.id) })),
      // The first spread keeps the order of the keys, and the last their values.
      (here, there) => ({
        ...here,
        difficulties: { ...here.difficulties, ...there.difficulties, ...here.difficulties },
      }),
    ),
    packs: packs.changed,
  };
}

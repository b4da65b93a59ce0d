import type { NamedPlayer, RegisteredPlayer } from '../players/player.ts';
import { caseless } from '../players/typed.ts';
import type { StoredPlayer } from '../storage/collections.ts';
import { type PlayerMatch, stemOf } from './match-players.ts';
import { alike, byId, firstFree, freeId, groupBy } from './merge.ts';

/** The digits at the start of an id, which tell when it was made. */
const TIME_DIGITS = 17;

type Registered = Extract<StoredPlayer, RegisteredPlayer>;

/** A guest who takes a number, as their name is someone else's. */
export interface GuestRenaming {
  readonly from: string;
  readonly to: string;
}

export interface MergedPlayers {
  /** Everyone who is here afterwards, by id. Those who have not changed are the same objects. */
  readonly roster: ReadonlyMap<string, StoredPlayer>;
  /** By a player's id in the backup: their id here. */
  readonly idsHere: ReadonlyMap<string, string>;
  /** By an id that games here have, and that is no longer a player's: whose those games are. */
  readonly successors: ReadonlyMap<string, string>;
  readonly renamed: readonly GuestRenaming[];
}

function startOf({
  level,
  world,
  ageBand,
  hasPlayed,
  sixthWorld,
}: Registered): Partial<Registered> {
  return { level, world, ageBand, hasPlayed, sixthWorld };
}

/**
 * Someone who registered twice starts from the earlier registration. The later one may have given
 * the level reached by then, and the points that led to it must not be added again.
 */
function withEarlierStart(here: Registered, there: Registered): Registered {
  const orderOf = (player: Registered): string =>
    (player.registrationId ?? player.id).slice(0, TIME_DIGITS) +
    String(player.level).padStart(3, '0') +
    JSON.stringify(startOf(player));
  return alike(startOf(here), startOf(there)) || orderOf(here) <= orderOf(there)
    ? here
    : { ...here, ...startOf(there), registrationId: there.registrationId ?? there.id };
}

function joinPlayers(here: StoredPlayer, there: StoredPlayer): StoredPlayer {
  if (there.kind === 'guest') return here;
  if (here.kind === 'registered') return withEarlierStart(here, there);
  const registrationId = there.registrationId ?? there.id;
  return { ...there, id: here.id, ...(registrationId !== here.id && { registrationId }) };
}

/**
 * A guest has only their name to be found by, so they take a number if the restore gives them a
 * namesake. Two who already shared a name, here or in the backup, go on sharing it.
 *
 * @param sides The players here and those of the backup, each by their id in the roster.
 */
function renameGuests(
  roster: Map<string, StoredPlayer>,
  sides: readonly [ReadonlyMap<string, NamedPlayer>, ReadonlyMap<string, NamedPlayer>],
): GuestRenaming[] {
  const players = [...roster.values()];
  const nameOf = ({ alias }: NamedPlayer): string => caseless(alias);
  const namesakes = groupBy(players, nameOf);
  const taken = new Set(namesakes.keys());
  const isIn = (side: ReadonlyMap<string, NamedPlayer>, player: NamedPlayer): boolean => {
    const known = side.get(player.id);
    return known?.kind === player.kind && nameOf(known) === nameOf(player);
  };
  const yieldsTo = (guest: NamedPlayer, other: NamedPlayer): boolean =>
    other !== guest &&
    (other.kind === 'registered' || !isIn(sides[0], guest)) &&
    !sides.some((side) => isIn(side, guest) && isIn(side, other));
  return players.flatMap((player) => {
    const clashes = namesakes.get(nameOf(player))?.some((other) => yieldsTo(player, other));
    if (player.kind !== 'guest' || !clashes) return [];
    const alias = firstFree(
      player.alias,
      (number) => `${stemOf(player.alias)} (${number})`,
      (candidate) => taken.has(caseless(candidate)),
    );
    taken.add(caseless(alias));
    roster.set(player.id, { ...player, alias });
    return { from: player.alias, to: alias };
  });
}

/** Joins the players who match, each under their id and alias here, and adds the rest. */
export function mergePlayers(
  held: readonly StoredPlayer[],
  brought: readonly StoredPlayer[],
  matches: readonly PlayerMatch[],
): MergedPlayers {
  const [before, roster] = [byId(held), byId(held)];
  const [idsHere, successors] = [new Map<string, string>(), new Map<string, string>()];
  for (const { inBackup, here } of matches.filter(({ joined }) => joined)) {
    const successor = idsHere.get(inBackup.id);
    if (successor === undefined) {
      const id = successors.get(here.id) ?? here.id;
      idsHere.set(inBackup.id, id);
      roster.set(id, joinPlayers(roster.get(id) ?? here, inBackup));
      // Their file was lost, and they registered again.
      if (!before.has(inBackup.id)) successors.set(inBackup.id, id);
    } else {
      // A guest whose games went, on the other device, to a player who is here too.
      successors.set(here.id, successor);
      roster.delete(here.id);
    }
  }
  for (const [there, id] of idsHere) idsHere.set(there, successors.get(id) ?? id);
  for (const player of brought.filter(({ id }) => !idsHere.has(id))) {
    const id = freeId(player.id, { has: (each) => roster.has(each) || successors.has(each) });
    idsHere.set(player.id, id);
    roster.set(id, { ...player, id });
  }
  const arrived = new Map(brought.map((player) => [idsHere.get(player.id) ?? player.id, player]));
  const renamed = renameGuests(roster, [before, arrived]);
  return { roster, idsHere, successors, renamed };
}

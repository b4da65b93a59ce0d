import { characters } from '../kit/text.ts';
import type { GameRecord } from '../match/record.ts';
import { LONGEST_NAME } from '../players/alias.ts';
import type { NamedPlayer } from '../players/player.ts';
import { caseless, sameIgnoringCase } from '../players/typed.ts';
import type { Backup, Contents } from './format.ts';
import { byId, groupBy } from './merge.ts';
import { lineageOf } from './merge-games.ts';

/** Leaves room for " (99)". */
const LONGEST_STEM = LONGEST_NAME - 5;

/** A player of a backup and one of this device who are, or may be, one person. */
export interface PlayerMatch {
  readonly inBackup: NamedPlayer;
  readonly here: NamedPlayer;
  /** What they share. */
  readonly reason: 'cdia' | 'name' | 'games';
  /** Whether they may be two people, and so join only when told to. */
  readonly doubtful: boolean;
  readonly joined: boolean;
}

/** The players of a backup with an alias, in any letter case. */
export function playersNamed(backup: Backup, alias: string): NamedPlayer[] {
  return backup.contents.players.filter((player) => sameIgnoringCase(player.alias, alias));
}

/** A guest's name without the number that tells it from a player's alias. */
export function stemOf(alias: string): string {
  return characters(alias.replace(/ \(\d+\)$/, ''))
    .slice(0, LONGEST_STEM)
    .join('')
    .trimEnd();
}

function identityOf(player: NamedPlayer): string {
  return player.kind === 'registered' ? `registered ${caseless(player.cdia)}` : 'guest';
}

/**
 * By the id of a player in the backup: the players here who have one of their seats, and whether the
 * seat has the same name. A join leaves the names in games alone, and taking over the unnamed guest's
 * games, which two people may each have done, changes them. Online, the name is the room's, and stays
 * with a seat that moves to anyone's device.
 */
function seatHolders(held: Contents, brought: Contents): Map<string, Map<NamedPlayer, boolean>> {
  const gamesOf = ({ finished, unfinished }: Contents): GameRecord[] => [
    ...finished,
    ...unfinished,
  ];
  const [here, there] = [byId(held.players), byId(brought.players)];
  const holders = new Map<string, Map<NamedPlayer, boolean>>();
  if (here.size === 0) return holders;
  const copies = groupBy(gamesOf(held), lineageOf);
  for (const record of gamesOf(brought)) {
    for (const copy of copies.get(lineageOf(record)) ?? []) {
      for (const [index, theirs] of record.players.entries()) {
        const ours = copy.players[index];
        if (theirs.kind !== 'person' || ours?.kind !== 'person') continue;
        const [player, holder] = [there.get(theirs.id ?? ''), here.get(ours.id ?? '')];
        if (!player || !holder) continue;
        const bothRegistered = player.kind === 'registered' && holder.kind === 'registered';
        if (bothRegistered && identityOf(player) !== identityOf(holder)) continue;
        const known = holders.get(player.id) ?? new Map<NamedPlayer, boolean>();
        const isNamedAlike =
          record.origin !== 'online' && ours.name !== null && ours.name === theirs.name;
        holders.set(player.id, known.set(holder, isNamedAlike || known.get(holder) === true));
      }
    }
  }
  return holders;
}

/**
 * Pairs the players of a backup with those here, by the surest evidence first. Someone who is in the
 * backup under their own name is not a candidate for anyone else in it, which is how two players
 * who were kept apart stay apart.
 *
 * @param join The ids, in the backup, of the doubtful players who are to join their match.
 */
export function matchPlayers(
  held: Contents,
  brought: Contents,
  join: readonly string[],
): PlayerMatch[] {
  const matches: PlayerMatch[] = [];
  const [matched, claimed] = [new Set<NamedPlayer>(), new Set<NamedPlayer>()];
  const unmatched = (): NamedPlayer[] => brought.players.filter((player) => !matched.has(player));

  function addMatch(
    inBackup: NamedPlayer,
    here: NamedPlayer,
    reason: PlayerMatch['reason'],
    doubtful = false,
  ): void {
    const joined = !doubtful || join.includes(inBackup.id);
    matches.push({ inBackup, here, reason, doubtful, joined });
    if (joined) matched.add(inBackup);
    if (!doubtful) claimed.add(here);
  }

  function matchBy(keyOf: (player: NamedPlayer) => string | null, doubtful = false): void {
    const candidates = groupBy(held.players, keyOf);
    const asked = new Set(matches.map(({ inBackup }) => inBackup));
    for (const player of unmatched()) {
      const key = keyOf(player);
      if (key === null || asked.has(player)) continue;
      const here = candidates.get(key)?.find((each) => !claimed.has(each));
      if (!here) continue;
      const bothRegistered = player.kind === 'registered' && here.kind === 'registered';
      addMatch(player, here, bothRegistered ? 'cdia' : 'name', doubtful);
    }
  }

  const cdiaOf = (player: NamedPlayer): string | null =>
    player.kind === 'registered' ? identityOf(player) : null;
  const [holders, heldById] = [seatHolders(held, brought), byId(held.players)];
  const sureHoldersOf = ({ id, kind }: NamedPlayer): NamedPlayer[] => {
    // A guest who registers may keep their id.
    const sameId = heldById.get(id);
    const namedAlike = [...(holders.get(id) ?? [])].flatMap(([each, alike]) => (alike ? each : []));
    return sameId && sameId.kind !== kind ? [sameId, ...namedAlike] : namedAlike;
  };

  matchBy((player) => `${player.id} ${cdiaOf(player) ?? caseless(stemOf(player.alias))}`);
  matchBy((player) => cdiaOf(player)?.concat(' ', caseless(player.alias)) ?? null);
  for (const player of unmatched()) {
    const here = sureHoldersOf(player).find(
      ({ kind }) => player.kind === 'guest' || kind === 'registered',
    );
    if (here) addMatch(player, here, 'games');
  }
  matchBy(cdiaOf, true);
  for (const player of brought.players.filter(({ kind }) => kind === 'registered')) {
    for (const here of sureHoldersOf(player))
      if (here.kind === 'guest' && !claimed.has(here)) addMatch(player, here, 'games');
  }
  matchBy(({ kind, alias }) => (kind === 'guest' ? caseless(alias) : null));

  // What is left is a guest with a registered player's alias, or with games that another has too.
  const asked = new Set(matches.map(({ inBackup }) => inBackup));
  const namesakes = groupBy(held.players, ({ alias }) => caseless(alias));
  for (const player of brought.players.filter((each) => !asked.has(each))) {
    const namesake = namesakes
      .get(caseless(player.alias))
      ?.find((each) => each.kind !== player.kind && !claimed.has(each));
    const holder = [...(holders.get(player.id)?.keys() ?? [])].find((each) => !claimed.has(each));
    if (namesake) addMatch(player, namesake, 'name', true);
    else if (holder) addMatch(player, holder, 'games', true);
  }
  return matches;
}

/** Whether a match is news: the same player under the same id and name is not. */
export function isNoteworthy({ inBackup, here }: PlayerMatch): boolean {
  const isRenamed = here.kind === 'registered' && !sameIgnoringCase(inBackup.alias, here.alias);
  return inBackup.id !== here.id || inBackup.kind !== here.kind || isRenamed;
}

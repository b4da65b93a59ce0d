import { dailyId, type GameRecord, isSecondTry, type Participant } from '../match/record.ts';
import { continues, playerIds } from '../storage/games.ts';
import { alike, byId, firstFree, type Merged } from './merge.ts';

/** Leaves room for the mark of a fork within the longest id. */
const LONGEST_ROOT = 52;

const rootOf = (id: string): string => id.replace(/_fork\d+_/, '').slice(0, LONGEST_ROOT);

/** The mark follows the date, so that the game keeps its place and a daily puzzle is a second try. */
function forkId(id: string, number: number): string {
  return rootOf(id).replace(/^.{0,8}/, `$&_fork${number}_`);
}

function puzzleId({ origin, date, game, players: [player] }: GameRecord): string | undefined {
  const id = origin === 'daily' && player?.kind === 'person' ? player.id : null;
  return id === null ? undefined : dailyId(date, game, id);
}

/** What all copies of a game have in common, however far and whichever way each has gone. */
function lineageOf(record: GameRecord): string {
  const { id, game, origin, startedAt, seed } = record;
  // A daily puzzle's id has its player's in it, which may differ from one device to the next.
  return JSON.stringify([origin === 'daily' ? '' : rootOf(id), game, Date.parse(startedAt), seed]);
}

/** Gives back to a player the seat that lost its name when they were removed. */
function reseated(held: GameRecord, brought: GameRecord): readonly Participant[] {
  const seated = playerIds(held);
  return held.players.map((player, seat) => {
    const other = brought.players[seat];
    const isVacant = player.kind === 'person' && player.id === null;
    return isVacant && other?.kind === 'person' && other.id !== null && !seated.includes(other.id)
      ? other
      : player;
  });
}

/** The one game that two copies make, or nothing if they have gone different ways. */
function joined(held: GameRecord, brought: GameRecord): GameRecord | undefined {
  const players = reseated(held, brought);
  if (continues(held, brought)) return alike(players, held.players) ? held : { ...held, players };
  return !held.outcome && continues(brought, held)
    ? { ...brought, id: held.id, players }
    : undefined;
}

/**
 * Of two copies of a game, the one that has gone further stands. If they have gone different ways,
 * both are kept. The games that are brought must already name players by their ids here.
 */
export function mergeGames(
  held: readonly GameRecord[],
  brought: readonly GameRecord[],
): Merged<GameRecord> {
  const all = byId(held);
  const lineages = new Map<string, string[]>();
  for (const record of held) {
    const lineage = lineageOf(record);
    lineages.set(lineage, [...(lineages.get(lineage) ?? []), record.id]);
  }

  const counterpartOf = (record: GameRecord): GameRecord => {
    const copies = (lineages.get(lineageOf(record)) ?? []).flatMap((id) => all.get(id) ?? []);
    const same = copies.filter((copy) => continues(copy, record));
    for (const copy of [...same.filter(({ id }) => id === record.id), ...same, ...copies]) {
      const one = joined(copy, record);
      if (one) return one;
    }
    const wanted = (isSecondTry(record) ? undefined : puzzleId(record)) ?? record.id;
    const holder = all.get(wanted);
    // A daily puzzle that was opened and left at once is no try.
    if (holder && record.origin === 'daily' && puzzleId(holder) === wanted) {
      if (record.entries.length === 0) return holder;
      if (holder.entries.length === 0) return { ...record, id: wanted };
    }
    const id = firstFree(
      wanted,
      (number) => forkId(wanted, number),
      (candidate) => all.has(candidate),
    );
    return { ...record, id };
  };

  const changed = new Map<string, GameRecord>();
  const counterparts = new Map<string, GameRecord>();
  for (const record of brought) {
    const counterpart = counterpartOf(record);
    if (counterpart !== all.get(counterpart.id)) changed.set(counterpart.id, counterpart);
    all.set(counterpart.id, counterpart);
    counterparts.set(record.id, counterpart);
  }
  return { changed: [...changed.values()], counterparts };
}

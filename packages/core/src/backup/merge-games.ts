import { continues, type GameRecord, isBegun, type Participant } from '../match/record.ts';
import { ANONYMOUS, type NamedPlayer } from '../players/player.ts';
import { sameIgnoringCase } from '../players/typed.ts';
import { endOf, playerIds } from '../storage/games.ts';
import { dailyPlayerOf, forkId, puzzleIdOf, rootOf } from '../storage/tries.ts';
import { byId, firstFree } from './merge.ts';

type Roster = ReadonlyMap<string, NamedPlayer>;

export interface MergedGames {
  /** Every game that is here afterwards, by id. Those that have not changed are the same objects. */
  readonly games: ReadonlyMap<string, GameRecord>;
  /** By a game's id in the backup: its id here. */
  readonly idsHere: ReadonlyMap<string, string>;
  /** By the id that it had: the new id of a daily puzzle that has changed hands. */
  readonly moved: ReadonlyMap<string, string>;
}

/** What all copies of a game have in common, however far and whichever way each has gone. */
export function lineageOf({ id, game, origin, startedAt, seed }: GameRecord): string {
  // A daily puzzle's id has its player's in it, which may differ from one device to the next.
  return `${origin === 'daily' ? '' : rootOf(id)} ${game} ${Date.parse(startedAt)} ${seed}`;
}

/** A seat passes from nobody, once its player is back, and from a guest, once they register. */
function claimOf(player: Participant | undefined, roster: Roster): number {
  if (player?.kind !== 'person') return 0;
  if (player.id === null) return player.name === null ? 0 : 1;
  if (player.id === ANONYMOUS.id) return 2;
  const kind = roster.get(player.id)?.kind;
  return kind === undefined ? 3 : kind === 'guest' ? 4 : 5;
}

/** A game with each seat given to whoever has the better claim, in it or in another copy. */
function reseat(record: GameRecord, copy: GameRecord, roster: Roster): GameRecord {
  const seated = playerIds(record);
  const players = record.players.map((player, seat) => {
    const other = copy.players[seat];
    const isFree = other?.kind === 'person' && !seated.includes(other.id ?? '');
    return isFree && player.kind === 'person' && claimOf(other, roster) > claimOf(player, roster)
      ? other
      : player;
  });
  return players.every((player, seat) => player === record.players[seat])
    ? record
    : { ...record, players };
}

/**
 * Whether two people each took over one game of the unnamed guest's, or each held one seat of a game
 * online, which moved between their devices. Each then keeps their copy.
 */
function isDisputed(record: GameRecord, copy: GameRecord, roster: Roster): boolean {
  return record.players.some((seat, index) => {
    const other = copy.players[index];
    if (seat.kind !== 'person' || other?.kind !== 'person' || seat.id === other.id) return false;
    const [one, another] = [roster.get(seat.id ?? ''), roster.get(other.id ?? '')];
    if (!one || !another) return false;
    if (record.origin === 'online') return true;
    const bothRegistered = one.kind === 'registered' && another.kind === 'registered';
    return (
      seat.name !== other.name || (bothRegistered && !sameIgnoringCase(one.cdia, another.cdia))
    );
  });
}

/** The one game that two copies make, or nothing if they have gone different ways. */
function joinCopies(held: GameRecord, brought: GameRecord): GameRecord | undefined {
  const replaced = { ...brought, id: held.id, players: held.players };
  if (!continues(held, brought))
    return !held.outcome && continues(brought, held) ? replaced : undefined;
  // The same moves may have been made on both devices, at different times.
  if (brought.outcome) return endOf(brought) < endOf(held) ? replaced : held;
  const hasOnlyDraft = brought.checkpoint?.draft && !held.checkpoint?.draft;
  return hasOnlyDraft && continues(brought, held) ? replaced : held;
}

/** The games of a device, while a backup's are being added to them. */
class GamePool {
  readonly games: Map<string, GameRecord>;
  readonly #roster: Roster;
  /** By lineage: the ids of its copies. */
  readonly #copies = new Map<string, Set<string>>();
  /** The `dailyId` of each puzzle at which a try has ended. */
  readonly #ended = new Set<string>();

  constructor(held: readonly GameRecord[], roster: Roster) {
    this.games = byId(held);
    this.#roster = roster;
    for (const record of held) this.#index(record);
  }

  /** Passes the seats of the copies here to those who have a better claim in this one. */
  reseatCopies(record: GameRecord): void {
    for (const copy of this.#copiesOf(record))
      this.games.set(copy.id, reseat(copy, record, this.#roster));
  }

  /** Gives new ids to the daily puzzles that have changed hands, and returns them by the old. */
  moveDailies(): Map<string, string> {
    const misplaced = [...this.games.values()].filter(
      (game) => dailyPlayerOf(game.id) !== undefined && (puzzleIdOf(game) ?? game.id) !== game.id,
    );
    for (const { id } of misplaced) this.games.delete(id);
    for (const game of this.games.values()) this.#noteEnding(game);
    return new Map(
      misplaced.flatMap((game) => {
        const id = this.add(game);
        return id === undefined ? [] : [[game.id, id]];
      }),
    );
  }

  /** Returns the id that the game has here, unless it is a try at a daily puzzle that is over. */
  add(brought: GameRecord): string | undefined {
    const copies = this.#copiesOf(brought);
    const record = copies.reduce((game, copy) => reseat(game, copy, this.#roster), brought);
    const same = copies.filter((copy) => continues(copy, record));
    for (const copy of [...same.filter(({ id }) => id === record.id), ...same, ...copies]) {
      if (this.#isOver(record)) break;
      const joined = joinCopies(copy, record);
      if (joined) return this.#put(joined);
    }
    if (this.#isOver(record)) return undefined;

    const puzzleId = puzzleIdOf(record);
    const wanted = puzzleId ?? record.id;
    const holder = this.games.get(wanted);
    if (holder && puzzleId !== null && puzzleIdOf(holder) === puzzleId && !holder.outcome) {
      // A daily puzzle that was opened and left at once is no try.
      if (!isBegun(record)) return undefined;
      if (record.outcome || !isBegun(holder)) return this.#put({ ...record, id: wanted });
    }
    const id = firstFree(
      wanted,
      (number) => forkId(wanted, number),
      (candidate) => this.games.has(candidate),
    );
    return this.#put({ ...record, id });
  }

  #isOver(record: GameRecord): boolean {
    return !record.outcome && this.#ended.has(puzzleIdOf(record) ?? '');
  }

  #copiesOf(record: GameRecord): GameRecord[] {
    const lineage = lineageOf(record);
    return [...(this.#copies.get(lineage) ?? [])]
      .flatMap((id) => this.games.get(id) ?? [])
      .filter((copy) => lineageOf(copy) === lineage && !isDisputed(record, copy, this.#roster));
  }

  #put(record: GameRecord): string {
    this.games.set(record.id, record);
    this.#index(record);
    this.#noteEnding(record);
    return record.id;
  }

  #index(record: GameRecord): void {
    const lineage = lineageOf(record);
    this.#copies.set(lineage, (this.#copies.get(lineage) ?? new Set<string>()).add(record.id));
  }

  #noteEnding(record: GameRecord): void {
    const puzzleId = puzzleIdOf(record);
    if (record.outcome && puzzleId !== null) this.#ended.add(puzzleId);
  }
}

/**
 * Of two copies of a game, the one that has gone further stands. If they have gone different ways,
 * both are kept. All games must already name players by their ids in the roster, and the finished
 * ones must be brought first.
 */
export function mergeGames(
  held: readonly GameRecord[],
  brought: readonly GameRecord[],
  roster: Roster,
): MergedGames {
  const pool = new GamePool(held, roster);
  if (held.length > 0) for (const record of brought) pool.reseatCopies(record);
  const moved = pool.moveDailies();
  const idsHere = new Map<string, string>();
  for (const record of brought) {
    const id = pool.add(record);
    if (id !== undefined) idsHere.set(record.id, id);
  }
  return { games: pool.games, idsHere, moved };
}

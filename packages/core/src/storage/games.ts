import { type GameId, isGameId } from '../catalogue.ts';
import { type GameRecord, seatOf } from '../match/record.ts';

/** The record of a game in the catalogue, finished or not. */
export type StoredGame = GameRecord<GameId>;

export function playerIds({ players }: GameRecord): string[] {
  return players.flatMap((player) => (player.kind === 'person' ? (player.id ?? []) : []));
}

/** One player's games, or everyone's. A game added by a later release is left alone. */
export function playedBy(records: readonly GameRecord[], playerId?: string): StoredGame[] {
  return records
    .filter((record): record is StoredGame => isGameId(record.game))
    .filter((record) => playerId === undefined || seatOf(record, playerId) !== undefined);
}

export function endOf({ endedAt, startedAt }: GameRecord): number {
  return Date.parse(endedAt ?? startedAt);
}

/** Ties go by content, as a game's id can differ from one device to the next. */
export function inOrderOfEnding<Game extends GameRecord>(records: readonly Game[]): Game[] {
  const contentOf = ({ startedAt, seed, entries, id }: Game): string =>
    JSON.stringify([startedAt, seed, entries, id]);
  return records
    .map((record) => ({ record, end: endOf(record) }))
    .sort((a, b) => a.end - b.end || (contentOf(a.record) < contentOf(b.record) ? -1 : 1))
    .map(({ record }) => record);
}

/** The game with a passing rival in a player's seat. */
export function without<Game extends GameRecord>(record: Game, playerId: string): Game {
  const players = record.players.map((player) =>
    player.kind === 'person' && player.id === playerId
      ? { ...player, id: null, name: null }
      : player,
  );
  return { ...record, players };
}

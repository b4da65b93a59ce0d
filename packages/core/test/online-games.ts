// What a device is left with after playing online, made with a real room and no server.
import type { Arcade } from '../src/arcade.ts';
import type { GameId } from '../src/catalogue.ts';
import { seededRandom } from '../src/kit/random.ts';
import type { Seat } from '../src/kit/seats.ts';
import { keepRecord, ownRecord } from '../src/online/own-record.ts';
import type { Player } from '../src/players/player.ts';
import type { Command } from '../src/rooms/hosted-room.ts';
import { firstEntry, openRoom } from '../src/rooms/open-room.ts';
import type { StoredGame } from '../src/storage/games.ts';
import type { StoredSeat } from '../src/storage/seat.ts';
import { content } from './arcade.ts';
import { unwrap } from './backups.ts';

interface RoomScript {
  game?: GameId;
  options?: Record<string, unknown>;
  names?: [string, string];
  /** Each is made by the first seat that is to act. */
  moves?: string[];
  at?: number;
}

/** A server's record. By default it is of tic-tac-toe, which Ana wins from seat 1 against Luis. */
export async function serverRecord({
  game = 'tic-tac-toe',
  options = game === 'tic-tac-toe' ? { first: 'rival' } : {},
  names = ['Luis', 'Ana'],
  moves = ['1', '4', '2', '5', '3'],
  at = Date.UTC(2026, 2, 30, 12),
}: RoomScript = {}): Promise<StoredGame> {
  const request = { protocol: 1, id: 'id', kind: 'match', game, options, language: 'en' } as const;
  const [services, now] = [
    { content, random: seededRandom(`${game}/${at}`) },
    { at, time: 0 },
  ];
  const first = await firstEntry({ ...request, name: names[0] }, 'host', now, services);
  const room = await openRoom(unwrap(first));
  let state = room.start();
  async function enter(seat: Seat, command: Command) {
    const action = await room.prepare(state, seat, command, now, services);
    const { decision } = room.updateFor(state, seat);
    state = room.apply(state, unwrap(room.decide(state, seat, decision, action)));
  }
  const visitor = { key: 'guest', returning: false, name: names[1] };
  await enter(1, unwrap(room.admit(state, visitor, now)).command as Command);
  for (const move of moves) {
    const [seat = 0] = room.updateFor(state, 'spectator').toAct;
    await enter(seat, { kind: 'move', move });
  }
  const { record } = room.updateFor(state, 0);
  if (!record) throw new Error('The game is not over');
  return record;
}

/** Puts one seat's copy of a server's record in a player's history. */
export async function keepCopy(arcade: Arcade, record: StoredGame, seat: Seat, { id }: Player) {
  const kept = await keepRecord(arcade, ownRecord(record, { seat, player: id }));
  if (!kept) throw new Error('The record was not kept');
  return kept;
}

/** Seat 1 of a room, with its turn to play. */
export function seatFor({ id }: Player, changes: Partial<StoredSeat> = {}): StoredSeat {
  return {
    id: `seat-of-${id}`,
    player: id,
    server: 'https://games.example.org',
    code: 'BCDFGH',
    url: 'https://games.example.org/j/BCDFGH',
    request: 'first-request',
    token: 'first-token',
    takenAt: 1000,
    seat: 1,
    game: 'tic-tac-toe',
    names: ['Luis', 'Ana'],
    standing: 'turn',
    changedAt: 2000,
    round: 1,
    ...changes,
  };
}

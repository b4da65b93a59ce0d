import { ANONYMOUS } from '../players/player.ts';
import { isAt, type StoredSeat } from '../storage/seat.ts';
import { alike, byId, freeId } from './merge.ts';

type Room = Pick<StoredSeat, 'code' | 'server' | 'url'>;

/** Two devices may reach one server by different addresses. */
export function isSameRoom(one: Room, other: Room): boolean {
  return isAt(one, other) || isAt(other, one) || (one.code === other.code && one.url === other.url);
}

/** The seat here that a backup's is a copy of, or the unanswered request of its player for one. */
function counterpartOf(there: StoredSeat, seats: readonly StoredSeat[]): StoredSeat | undefined {
  const inRoom = seats.filter((here) => isSameRoom(here, there));
  return (
    seats.find(({ token }) => token === there.token) ??
    inRoom.find(({ token, seat }) => token !== null && seat === there.seat) ??
    inRoom.find(({ token, player }) => token === null && player === there.player)
  );
}

function isLater(there: StoredSeat, here: StoredSeat): boolean {
  if (here.token === null) return true;
  // Only the token that a seat's last move gave still works, whatever the other device did afterwards.
  if (there.token !== here.token)
    return (there.takenAt ?? there.changedAt) > (here.takenAt ?? here.changedAt);
  // That device may have been asking another server.
  if (there.standing === 'gone' && there.server !== here.server) return false;
  return (there.round - here.round || there.changedAt - here.changedAt) > 0;
}

/** One token stays with its player here, unless it was the unnamed guest's, who has taken a name since. */
function joinCopies(here: StoredSeat, there: StoredSeat): StoredSeat {
  const later = isLater(there, here) ? there : here;
  const owners = there.token === here.token ? [here, there] : [later];
  const { player } = owners.find((each) => each.player !== ANONYMOUS.id) ?? later;
  const joined = { ...later, id: here.id, server: here.server, player };
  return alike(joined, here) ? here : joined;
}

/**
 * Every seat that is here after a restore. Those that have not changed are the same objects. All must
 * already name their players by their ids in the roster.
 */
export function mergeSeats(
  held: readonly StoredSeat[],
  brought: readonly StoredSeat[],
): StoredSeat[] {
  const seats = byId(held);
  for (const there of brought) {
    const here = counterpartOf(there, [...seats.values()]);
    const seat = here ? joinCopies(here, there) : { ...there, id: freeId(there.id, seats) };
    seats.set(seat.id, seat);
  }
  return [...seats.values()];
}

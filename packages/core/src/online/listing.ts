import type { Arcade } from '../arcade.ts';
import { type GameId, isGameId, listingOf } from '../catalogue.ts';
import type { Language } from '../kit/messages.ts';
import { rivalOf } from '../kit/seats.ts';
import { seatsIn, type StoredSeat } from '../storage/seat.ts';
import { onlineMessages } from './messages.ts';

/** A seat to list with the unfinished games. */
export type OpenSeat = StoredSeat & { readonly game: GameId };

/** Whether a seat has anything left to play or to see. */
export function isOpenSeat(seat: StoredSeat): seat is OpenSeat {
  return isGameId(seat.game) && seat.standing !== 'over' && seat.standing !== 'joining';
}

/** One player's open seats or everyone's, as last heard of. Those that wait for the player come first. */
export async function openSeats(arcade: Arcade, playerId?: string): Promise<OpenSeat[]> {
  const seats = await seatsIn(arcade.storage).readAll();
  const waits = ({ standing }: StoredSeat): number => Number(['turn', 'result'].includes(standing));
  return seats
    .filter(isOpenSeat)
    .filter(({ player }) => playerId === undefined || player === playerId)
    .sort((a, b) => waits(b) - waits(a) || b.changedAt - a.changedAt);
}

/** A seat's line in a list: "Battleship with Ana", "Your turn", and a reminder if one is due. */
export function describeSeat(
  { game, names, seat, standing, url }: OpenSeat,
  language: Language,
): { title: string; status: string; reminder: string | undefined } {
  const text = onlineMessages[language];
  const [name, rival] = [listingOf(game).name[language], names[rivalOf(seat)]];
  const invitation = text.invitation(names[seat] ?? '', name);
  const reminder = { invited: invitation, waiting: text.reminder(name) }[standing as string];
  return {
    title: rival === undefined ? text.gameOnline(name) : text.gameWith(name, rival),
    status: text.standings[standing](rival ?? ''),
    reminder: reminder && `${reminder} ${url}`,
  };
}

// Online games among the unfinished ones.
import { rivalOf } from '@worldcraft/core';
import { describeSeat, isOpenSeat, type OpenSeat } from '@worldcraft/core/online';
import type { App } from '../../app.ts';
import type { Item } from '../../dialog.ts';
import { Refused } from '../../failures.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { confirm } from '../confirm.ts';
import { canAsk } from '../guests.ts';
import { fromMenu } from './asking.ts';
import { onlineFor, refusal, serverFor } from './client.ts';
import { returnTo } from './joining.ts';
import { playRoom } from './play-room.ts';

/** A server that takes longer leaves its seats as they were last heard of. */
const PATIENCE_MS = 700;

/** The seats as their servers now have them. */
export async function refreshSeats(app: App, seats: readonly OpenSeat[]): Promise<OpenSeat[]> {
  const online = onlineFor(app);
  const fresh = await Promise.all(seats.map((seat) => online.refresh(seat, PATIENCE_MS)));
  return fresh.filter((seat) => seat !== undefined).filter(isOpenSeat);
}

export function seatItem({ language }: App, seat: OpenSeat): Item<OpenSeat> {
  const { title, status } = describeSeat(seat, language);
  const label = `${title} (${seat.names[seat.seat] ?? ''})`;
  return { value: seat, label, detail: status, names: [seat.game, seat.code] };
}

/** A seat for scripts, in the shape of a stored game. The server alone knows the rest, until it ends. */
export function seatJson({ id, game, names, code, url, seat, standing }: OpenSeat): object {
  const players = names.map((name) => ({ kind: 'person', name }));
  const unknown = { date: null, startedAt: null, endedAt: null, language: null, options: {} };
  return { id, game, ...unknown, origin: 'online', players, code, url, seat, standing };
}

/** Resolves to whether the player wants the menu. */
export async function resumeSeat(app: App, seat: OpenSeat): Promise<boolean> {
  return playRoom(app, await returnTo(app, seat));
}

/** Resolves to whether it was discarded. A person is asked first, if a rival would be left waiting. */
export async function discardSeat(app: App, seat: OpenSeat): Promise<boolean> {
  const isUnderWay = seat.standing === 'turn' || seat.standing === 'waiting';
  const question = (): { title: string; question: string } => ({
    title: describeSeat(seat, app.language).title,
    question: roomMessages[app.language].leaving.strands(seat.names[rivalOf(seat.seat)] ?? ''),
  });
  if (isUnderWay && canAsk(app) && !(await confirm(app, question))) return false;
  const server = seat.standing === 'invited' ? await serverFor(app, seat) : undefined;
  const refused = await onlineFor(app).discard({ ...seat, server: server?.url ?? seat.server });
  if (refused?.code === 'late')
    throw Refused.because('late', roomMessages[app.language].leaving.takenUp);
  if (refused) throw refusal(app, refused);
  return true;
}

export function resumeSeatFromMenu(app: App, seat: OpenSeat): Promise<void> {
  return fromMenu(
    app,
    () => describeSeat(seat, app.language).title,
    () => resumeSeat(app, seat),
  );
}

export function discardSeatFromMenu(app: App, seat: OpenSeat): Promise<void> {
  return fromMenu(
    app,
    () => describeSeat(seat, app.language).title,
    () => discardSeat(app, seat),
  );
}

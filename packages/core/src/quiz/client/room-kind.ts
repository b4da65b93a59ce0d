import * as v from 'valibot';
import type { Arcade } from '../../arcade.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import type { RoomAddress } from '../../online/address.ts';
import { Channel, type OnlineServices } from '../../online/channel.ts';
import { accepted, read, refusal } from '../../online/reading.ts';
import { type LookRequest, PROTOCOL } from '../../online/wire.ts';
import { Documents } from '../../storage/documents.ts';
import { quizSeatKind } from '../../storage/quiz-seat.ts';
import { isAt, seatsIn } from '../../storage/seat.ts';

interface Glance {
  look: { sends: LookRequest; gets: { room: { kind?: string } } };
}

const glance = v.union([
  v.object({ ...accepted, room: v.object({ kind: v.optional(v.string()) }) }),
  refusal,
]);

/**
 * Whether a code is a quiz's or a match's, which a stored seat tells with no server. It needs the
 * client of neither, so a page can load just the one.
 */
export async function findRoomKind(
  arcade: Arcade,
  services: OnlineServices,
  address: RoomAddress,
): Promise<Result<'quiz' | 'match'>> {
  const { server, code } = address;
  const { storage } = arcade;
  const stored = { quiz: new Documents(storage, quizSeatKind), match: seatsIn(storage) };
  for (const kind of ['quiz', 'match'] as const) {
    const seats = await arcade.tryWrite<Parameters<typeof isAt>[0][]>(stored[kind].readAll());
    if (seats?.some((seat) => isAt(seat, address))) return ok(kind);
  }
  const channel = new Channel<Glance>(services, server, (_, data) => read(glance, data));
  const reply = await channel.sendOnce('look', { protocol: PROTOCOL, code });
  if (!reply) return refuse('unreachable', { server });
  return reply.ok ? ok(reply.room.kind === 'quiz' ? 'quiz' : 'match') : reply;
}

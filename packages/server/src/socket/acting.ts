// The requests that a seat makes of the room that it is in.
import type { Result } from '@worldcraft/core';
import { type Refusal, refuse } from '../refusals.ts';
import type { LoadedRoom, Step } from '../rooms/loaded-room.ts';
import { hashRequest, hashTransferCode, transferCodeFor } from '../rooms/secrets.ts';
import type { Client } from './client.ts';
import type { RequestContext, Handler } from './request-context.ts';

/** Takes a step for the client's seat, provided that it is still theirs when its turn comes. */
async function asSeat<S extends Step>(
  { rooms }: RequestContext,
  { code, role }: Client,
  stepFor: (seat: number, room: LoadedRoom) => S,
): Promise<{ ok: true; value: S } | Refusal> {
  if (code === undefined || !role) return refuse('not-joined');
  if (role.seat === null) return refuse('not-allowed');
  return rooms
    .at(code)
    .run((room) =>
      room.submit((): Result<S> =>
        room.seatOf(role.key) === role.seat
          ? { ok: true, value: stepFor(role.seat, room) }
          : refuse('seat-moved'),
      ),
    );
}

export const act: Handler<'act'> = async (context, client, { id, decision, action }) => {
  const done = await asSeat(context, client, (seat) => ({
    seat,
    decision,
    command: action,
    request: hashRequest('act', seat, id),
  }));
  return done.ok ? { ok: true } : done;
};

export const report: Handler<'report'> = async ({ rooms }, { code, role }) => {
  if (code === undefined || !role) return refuse('not-joined');
  return rooms.at(code).runFresh((room) => {
    const made = role.seat === null ? undefined : room.rules.reportFor?.(room.state, role.seat);
    return made?.ok ? { ok: true as const, ...made.value } : refuse('not-allowed');
  });
};

export const transfer: Handler<'transfer'> = async (context, client, { id }) => {
  const done = await asSeat(context, client, (seat, { salt }) => {
    const code = transferCodeFor(salt, seat, id);
    const command = { kind: 'offer-seat', transfer: hashTransferCode(salt, code) } as const;
    return { seat, command, request: hashRequest('transfer', seat, id), code };
  });
  return done.ok ? { ok: true, transfer: done.value.code } : done;
};

// The requests that a seat makes of the room that it is in.
import { type Refusal, refuse } from '../refusals.ts';
import type { RoomSnapshot, Step } from '../rooms/draft.ts';
import { hashRequest, hashTransferCode, transferCodeFor } from '../rooms/secrets.ts';
import type { Client } from './client.ts';
import { writeAhead } from './encoder.ts';
import type { RequestContext, Handler } from './request-context.ts';

/** Takes a step for the client's seat, provided that it is still theirs when its turn comes. */
function asSeat<S extends Step, T>(
  { rooms }: RequestContext,
  { code, role }: Client,
  stepFor: (seat: number, room: RoomSnapshot) => S,
  reply: (step: S) => T,
): Promise<T | Refusal> {
  if (code === undefined || !role) return Promise.resolve(refuse('not-joined'));
  if (role.seat === null) return Promise.resolve(refuse('not-allowed'));
  return rooms
    .at(code)
    .submit<S, T>(
      (room) =>
        room.rules.keyAt(room.state, role.seat) === role.key
          ? { ok: true, value: stepFor(role.seat, room) }
          : refuse('seat-moved'),
      reply,
    );
}

export const act: Handler<'act'> = (context, client, { id, decision, action }) =>
  asSeat(
    context,
    client,
    (seat) => ({ seat, decision, command: action, request: hashRequest('act', seat, id) }),
    () => ({ ok: true as const }),
  );

export const report: Handler<'report'> = async ({ rooms }, { code, role }) => {
  if (code === undefined || !role) return refuse('not-joined');
  if (role.seat === null) return refuse('not-allowed');
  const made = await rooms
    .at(code)
    .runFresh(({ rules, state }) =>
      rules.keyAt(state, role.seat) === role.key
        ? (rules.reportFor?.(state, role.seat) ?? refuse('not-allowed'))
        : refuse('seat-moved'),
    );
  return made.ok ? writeAhead({ ok: true as const, ...made.value }) : made;
};

export const transfer: Handler<'transfer'> = (context, client, { id }) =>
  asSeat(
    context,
    client,
    (seat, { salt }) => {
      const code = transferCodeFor(salt, seat, id);
      const command = { kind: 'offer-seat', transfer: hashTransferCode(salt, code) } as const;
      return { seat, command, request: hashRequest('transfer', seat, id), code };
    },
    ({ code }) => ({ ok: true as const, transfer: code }),
  );

// The requests that name a room, and so could be used to guess at codes.
import type { Result } from '@worldcraft/core';
import {
  drawCode,
  firstEntry,
  openRoom,
  readCode,
  type Reply,
  type ServerRequests,
} from '@worldcraft/core/rooms';
import { type Refusal, refusal, refuse } from '../refusals.ts';
import type { Role } from '../rooms/audience.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { keptFrom } from '../rooms/rows.ts';
import {
  drawSalt,
  hashCreation,
  hashTransferCode,
  isSameSecret,
  keyOf,
  secureRandom,
  tokenFor,
} from '../rooms/secrets.ts';
import type { Client } from './client.ts';
import type { RequestContext, Handler } from './request-context.ts';

type Answer = (reply: Reply<'join', ServerRequests>) => void;

/** Puts a client in a room, and says so before the room's first update. */
function letIn(
  client: Client,
  live: LiveRoom,
  role: Role,
  token: string | null,
  answer: Answer,
): Reply<'join', ServerRequests> {
  const { code } = live;
  const url = `${client.origin}/j/${code}`;
  const reply = { ok: true, code, token, seat: role.seat, url } as const;
  client.moveTo(live, role);
  answer(reply);
  return reply;
}

/** Counts a guess against its address, and holds it back once there have been too many. */
async function holdGuess(
  { addresses }: RequestContext,
  client: Client,
  isWrong: boolean,
): Promise<Refusal | undefined> {
  if (!addresses) return undefined;
  const mayAnswer = await addresses.mayAnswer(client.address, isWrong);
  // Someone who gave up waiting must not be given the seat.
  return mayAnswer && client.isConnected ? undefined : refuse('too-fast');
}

/** The stored form of a code that some room has. Only a token that holds a seat there never waits. */
async function findRoom(
  context: RequestContext,
  client: Client,
  { code: typed, token, transfer }: { code: string; token?: string; transfer?: string },
): Promise<Result<string>> {
  const code = readCode(typed);
  const found =
    code === undefined
      ? refuse('no-such-room')
      : await context.rooms.at(code).runFresh((room) => ({
          ok: true as const,
          value: code,
          isReturn: token !== undefined && room.seatOf(keyOf(token)) !== undefined,
        }));
  if (found.ok && found.isReturn) return found;
  // A code that moves a seat counts as wrong until it has proved right.
  const isWrong = found.ok ? transfer !== undefined : found.problem.code === 'no-such-room';
  return (await holdGuess(context, client, isWrong)) ?? found;
}

async function isFull(context: RequestContext): Promise<boolean> {
  const { limits, store } = context;
  const { rooms, bytes } = await store.usage();
  return (
    rooms >= limits.rooms || bytes >= limits.diskBytes || context.connections() > limits.connections
  );
}

/** Gives the code of a new room, or of the one that this request made before. */
async function makeRoom(
  context: RequestContext,
  client: Client,
  sent: ServerRequests['create']['sends'],
): Promise<Result<string>> {
  const { store, committer, addresses, clock } = context;
  const request = hashCreation(sent.id);
  let made = await store.findCreated(request);
  if (made !== undefined) return { ok: true, value: made };

  const salt = drawSalt();
  const first = await firstEntry(
    sent,
    keyOf(tokenFor(salt, sent.id)),
    clock.now(),
    context.services,
  );
  if (!first.ok) return first;
  if (await isFull(context)) return refusal({ code: 'unavailable', params: { cause: 'full' } });
  if (addresses && !(await addresses.mayCreate(client.address))) return refuse('too-fast');
  const entry = JSON.stringify(first.value);
  const at = keptFrom(await openRoom(first.value), clock.now().at);
  while (made === undefined) {
    const code = drawCode(secureRandom);
    const write = { kind: 'create', code, request, salt, entry, at } as const;
    // Either the code is taken, or this request has also come by another connection.
    made = (await committer.write(write)) ? code : await store.findCreated(request);
  }
  return { ok: true, value: made };
}

export const create: Handler<'create'> = async (context, client, request, answer) => {
  if (context.hostKey !== undefined) {
    const isRight = isSameSecret(request.key ?? '', context.hostKey);
    const held = await holdGuess(context, client, !isRight && request.key !== undefined);
    if (held ?? !isRight) return held ?? refuse('bad-key');
  }
  const made = await makeRoom(context, client, request);
  if (!made.ok) return made;
  const live = context.rooms.at(made.value);
  return live.runFresh((room) => {
    const token = tokenFor(room.salt, request.id);
    const key = keyOf(token);
    const seat = room.seatOf(key);
    if (seat === undefined) return refuse('seat-moved');
    return letIn(client, live, { seat, key }, token, answer);
  });
};

export const join: Handler<'join'> = async (context, client, request, answer) => {
  const { id, name, language, options, token: given } = request;
  const transfer = given === undefined ? request.transfer : undefined;
  const found = await findRoom(context, client, { code: request.code, token: given, transfer });
  if (!found.ok) return found;
  const live = context.rooms.at(found.value);

  if (request.watch && (given ?? transfer) === undefined)
    return live.runFresh(() =>
      live.audience.spectatorsBesides(client) < context.limits.spectators
        ? letIn(client, live, { seat: null, key: null }, null, answer)
        : refuse('room-full'),
    );

  const reply = await live.submitFresh(
    ({ rules, state, salt }, now) => {
      const token = given ?? tokenFor(salt, id);
      const key = keyOf(token);
      const visitor = {
        key,
        returning: given !== undefined,
        transfer: transfer === undefined ? undefined : hashTransferCode(salt, transfer),
        name,
        language,
        options,
      };
      const admitted = rules.admit(state, visitor, now, context.services);
      return admitted.ok ? { ok: true, value: { ...admitted.value, key, token } } : admitted;
    },
    ({ seat, key, token }) => letIn(client, live, { seat, key }, token, answer),
  );
  if (reply.ok && transfer !== undefined) await context.addresses?.forgive(client.address);
  return reply;
};

export const look: Handler<'look'> = async (context, client, request) => {
  const found = await findRoom(context, client, request);
  if (!found.ok) return found;
  return context.rooms.at(found.value).runFresh((room) => {
    const seat = request.token === undefined ? undefined : room.seatOf(keyOf(request.token));
    return { ok: true as const, ...room.rules.summaryFor(room.state, seat ?? 'spectator') };
  });
};

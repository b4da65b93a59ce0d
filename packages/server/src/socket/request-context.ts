import type { Reply, ServerRequests } from '@worldcraft/core/rooms';
import type { Limits } from '../limits.ts';
import type { RoomContext } from '../rooms/context.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Client } from './client.ts';
import type { AddressLimits } from './rate-limits.ts';

/** What it takes to answer requests. */
export interface RequestContext extends RoomContext {
  readonly rooms: Rooms;
  readonly limits: Limits;
  /** There are none in a benchmark. */
  readonly addresses: AddressLimits | undefined;
  readonly hostKey: string | undefined;
  connections(): number;
}

/** Gives the reply to a request. It may `answer` with it sooner, to get ahead of an update. */
export type Handler<Name extends keyof ServerRequests> = (
  context: RequestContext,
  client: Client,
  request: ServerRequests[Name]['sends'],
  answer: (reply: Reply<Name, ServerRequests>) => void,
) => Promise<Reply<Name, ServerRequests>>;

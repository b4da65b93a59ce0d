import { randomBytes } from 'node:crypto';
import { clockOf, type Problem, Random, type Result } from '@worldcraft/core';
import {
  explainOnlineProblem,
  Online,
  type OnlineRoom,
  type OnlineServices,
  readServer,
} from '@worldcraft/core/online';
import { io } from 'socket.io-client';
import type { App } from '../../app.ts';
import { type Complaint, Refused, UsageError } from '../../failures.ts';
import type { Listening, NearbyServer } from '../../hosting/ensure-server.ts';
import { ownRoom, ownServer } from '../../hosting/own-rooms.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { countFlag, readFlags } from '../../ui/flags.ts';

const HIGHEST_PORT = 65_535;
const PORT = { fields: { port: { ...countFlag('port', HIGHEST_PORT, null), min: 0 } } };

/** A room that has been entered, with its server if that is this computer's own. */
export interface Entered {
  readonly room: OnlineRoom;
  readonly server: NearbyServer | undefined;
}

/** A server's address, or how this computer's own is to listen. */
export type Place = string | Listening;

export function servicesFor(app: App): OnlineServices {
  app.hasSockets = true;
  const random = new Random(() => randomBytes(4).readUInt32LE() / 2 ** 32);
  return { io, random, clock: clockOf<NodeJS.Timeout>(globalThis) };
}

export function onlineFor(app: App): Online {
  return new Online(app.arcade, servicesFor(app));
}

export function complaintOf({ language }: App, problem: Problem): Complaint {
  return { ...problem, message: explainOnlineProblem(problem, language) };
}

export function refusal(app: App, problem: Problem): Refused {
  return new Refused([complaintOf(app, problem)]);
}

export function unlessRefused<T>(app: App, result: Result<T>): T {
  if (result.ok) return result.value;
  throw refusal(app, result.problem);
}

/** The server that `--server` names, or else the environment. */
export function namedServer({ language }: App, flag?: string): string | undefined {
  const typed = flag ?? process.env.WORLDCRAFT_SERVER;
  if (flag === undefined && !typed) return undefined;
  const server = readServer(typed ?? '');
  if (server) return server;
  const source = flag === undefined ? 'WORLDCRAFT_SERVER' : '--server';
  throw new UsageError(roomMessages[language].usage.notAServer(source));
}

/** The flags that say where a room is to be opened. */
export interface PlaceFlags {
  readonly server?: string;
  readonly lan?: boolean;
  readonly port?: string;
}

export function placeFrom(app: App, { server, lan = false, port }: PlaceFlags): Place {
  const number = readFlags<{ port: number | null }>(app, PORT, { port }).port ?? undefined;
  // Either flag asks for a server here, whatever the environment names.
  return (
    (lan || port !== undefined ? undefined : namedServer(app, server)) ?? { lan, port: number }
  );
}

export function isOnThisComputer(url: string): boolean {
  return /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$)/.test(url);
}

/** Makes sure that one of this computer's own rooms is being served. Any other is left to its server. */
export async function serverFor(
  app: App,
  { server, code }: { readonly server: string; readonly code: string },
): Promise<NearbyServer | undefined> {
  const listening = isOnThisComputer(server) ? ownRoom(app, code) : undefined;
  return listening && ownServer(app, listening);
}

/** Starts the server that a game in another window ran for this room, once that game has been left. */
export async function takeOver(
  app: App,
  server: NearbyServer | undefined,
): Promise<NearbyServer | undefined> {
  if (!server?.isInGame || server.isOwn) return server;
  try {
    return await ownServer(app, server);
  } catch (error) {
    // The connection shows as lost, and goes on trying.
    if (!(error instanceof Refused)) throw error;
    return server;
  }
}

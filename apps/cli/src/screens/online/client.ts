import { randomBytes } from 'node:crypto';
import { clockOf, type Problem, Random, type Result } from '@worldcraft/core';
import { explainOnlineProblem, Online, type OnlineRoom, readServer } from '@worldcraft/core/online';
import { io } from 'socket.io-client';
import type { App } from '../../app.ts';
import { type Complaint, Refused, UsageError } from '../../failures.ts';
import type { NearbyServer } from '../../hosting/ensure-server.ts';
import { ownRoom, ownServer } from '../../hosting/own-rooms.ts';
import { roomMessages } from '../../messages/online-messages.ts';

/** A room that has been entered, with its server if that is this computer's own. */
export interface Entered {
  readonly room: OnlineRoom;
  readonly server: NearbyServer | undefined;
}

export function onlineFor(app: App): Online {
  app.hasSockets = true;
  const random = new Random(() => randomBytes(4).readUInt32LE() / 2 ** 32);
  return new Online(app.arcade, { io, random, clock: clockOf<NodeJS.Timeout>(globalThis) });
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

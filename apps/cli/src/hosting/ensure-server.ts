import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../app.ts';
import { Refused } from '../failures.ts';
import { type Address, notedAddress } from './address-note.ts';
import { defaultFolder, type LocalServer, runServer } from './local-server.ts';
import { folderAndPort } from './settings.ts';

/** A server holds its folder for a moment before it listens, and for a moment after. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 100;

export interface NearbyServer extends Address {
  /** Whether it runs in this process, and so ends with it. */
  readonly isOwn: boolean;
  /** Stops it if it runs in this process, which will not end until then. */
  close(): Promise<void>;
}

export interface Listening {
  readonly lan: boolean;
  /** It must have this one, if it is started. */
  readonly port?: number;
}

function isBecause(error: unknown, ...codes: string[]): boolean {
  return error instanceof Refused && error.complaints.some(({ code }) => codes.includes(code));
}

async function answers({ url }: Address): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(`${url}/healthz`, { method: 'HEAD', signal }).then(
    () => true,
    () => false,
  );
}

async function runOwn(app: App, data: string, lan: boolean, port?: number): Promise<NearbyServer> {
  const runAt = (at?: number): Promise<LocalServer> =>
    runServer(app, { data, lan, port: at }, { isInGame: true });
  const server = await runAt(port ?? notedAddress(data)?.port).catch((error: unknown) => {
    if (port !== undefined || !isBecause(error, 'port-in-use', 'cannot-listen')) throw error;
    return runAt(0);
  });
  return { ...server, isOwn: true };
}

/**
 * The server of this computer's own rooms: the one that is running on their folder, whose `lan`
 * may not be the one asked for, or else a new one in this process. That takes the port of the last
 * one, or the usual port, or any that is free.
 *
 * @throws Refused if there is none, and none can start.
 */
export async function ensureServer(app: App, wanted: Listening): Promise<NearbyServer> {
  const { data = defaultFolder(), port: usual } = folderAndPort(app);
  const { lan, port = usual } = wanted;
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await runOwn(app, data, lan, port);
    } catch (error) {
      if (!isBecause(error, 'folder-in-use') || performance.now() > deadline) throw error;
    }
    const address = notedAddress(data);
    if (address && (await answers(address)))
      return { ...address, isOwn: false, close: () => Promise.resolve() };
    await sleep(RETRY_MS);
  }
}

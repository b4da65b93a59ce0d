// The driver's own lock is a folder, which a killed server leaves behind. A process id cannot say
// whether its owner lives, as ids are reused, so the lock here is one that the system takes back
// from a dead process: a listening socket, named after the folder.
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf, StartError } from '../../start-error.ts';
import { SILENCE_MS } from '../downtime.ts';

/** Some releases of Node pad an abstract socket's name to this length, and others do not. */
const ABSTRACT_NAME_LENGTH = 107;

function socketPath(name: string): string {
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  if (process.platform === 'linux') return `\0${name.padEnd(ABSTRACT_NAME_LENGTH, '-')}`;
  return `/tmp/${name}.sock`;
}

async function isAnswered(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

async function hold(path: string): Promise<Server | undefined> {
  // Only a socket that is a file outlives its process.
  if (path.startsWith('/') && existsSync(path) && !(await isAnswered(path))) rmSync(path);
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen({ path, exclusive: true }), 'listening');
    return server;
  } catch (error) {
    if (reasonOf(error) === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/** A server in another container has sockets of its own, but its beats show in the file. */
async function isBeingWritten(file: string): Promise<boolean> {
  const writtenAt = (): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const before = writtenAt();
  if (Date.now() - before > SILENCE_MS) return false;
  await sleep(SILENCE_MS);
  return writtenAt() !== before;
}

/** Makes this process the only user of a database, until the function that it gives is called. */
export async function lockDatabase(file: string): Promise<() => Promise<void>> {
  const folder = dirname(file);
  const inUse = new StartError({ code: 'folder-in-use', params: { folder } });
  const identity = `${statSync(folder).ino} ${realpathSync.native(folder)}`;
  const name = `worldcraft-${hash('sha256', identity).slice(0, 32)}`;
  const server = await hold(socketPath(name));
  if (!server) throw inUse;
  const release = async (): Promise<void> => {
    await once(server.close(), 'close');
  };
  try {
    const [driverLock, ownerFile] = [`${file}.lock`, join(folder, 'owner')];
    const owner = `${hostname()} ${name}\n`;
    if (!existsSync(ownerFile) || readFileSync(ownerFile, 'utf8') !== owner) {
      if (existsSync(driverLock) && (await isBeingWritten(`${file}-wal`))) throw inUse;
      writeFileSync(ownerFile, owner);
    }
    rmSync(driverLock, { recursive: true, force: true });
    return release;
  } catch (error) {
    await release();
    throw error;
  }
}

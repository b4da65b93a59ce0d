import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { scratchFolder } from './processes.ts';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off PATH, by version. */
function program(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map(Number) : [];
  return versions.length > 0 ? join(DEBIAN, `${Math.max(...versions)}`, 'bin', name) : name;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A private PostgreSQL with its default settings, and so with full durability. */
export async function startPostgres(): Promise<{ url: string; stop(): Promise<void> }> {
  // It is on disk, and its owner can reach it.
  const folder = scratchFolder('/var/tmp');
  const [user, port] = [owner(), await freePort()];
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const setUp = ['--auth=trust', '--username=postgres', '--encoding=UTF8', '--no-locale', folder];
  execFileSync(program('initdb'), setUp, options);
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  const server = spawn(program('postgres'), args, options);
  process.prependListener('exit', () => server.kill('SIGQUIT'));
  await new Promise<void>((resolve, reject) => {
    createInterface(server.stderr).on('line', (line) => {
      if (line.includes('ready to accept connections')) resolve();
    });
    server.on('exit', () => {
      reject(new Error('PostgreSQL did not start'));
    });
  });
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async stop() {
      server.kill('SIGQUIT');
      await once(server, 'exit');
    },
  };
}

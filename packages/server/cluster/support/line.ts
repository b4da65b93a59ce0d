import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** What becomes of the connection that carries a query. */
type Mishap = 'answer lost' | 'held up';

/** A way to a database, through a network that a test can break. */
export async function lineTo(database: string) {
  const target = new URL(database);
  const pairs = new Set<{ near: Socket; far: Socket; isSilent: boolean }>();
  let isSilent = false;
  let awaited: { text: string; mishap: Mishap; found(deliver: () => void): void } | undefined;

  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(target.port), host: target.hostname, noDelay: true });
    const pair = { near, far, isSilent };
    pairs.add(pair);
    near.on('error', () => undefined).on('close', () => pair.isSilent || far.destroy());
    far.on('error', () => undefined).on('close', () => pair.isSilent || near.destroy());
    far.on('data', (bytes) => pair.isSilent || near.write(bytes));
    near.on('data', (bytes) => {
      if (pair.isSilent) return;
      if (!awaited || !bytes.includes(awaited.text)) return void far.write(bytes);
      const { mishap, found } = awaited;
      awaited = undefined;
      pair.isSilent = true;
      if (mishap === 'answer lost') far.once('data', () => near.destroy()).write(bytes);
      found(() => far.write(bytes));
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const { near, far } of pairs) for (const socket of [near, far]) socket.destroy();
    proxy.close();
  });

  const url = new URL(database);
  url.port = String((proxy.address() as AddressInfo).port);
  return {
    url: url.href,
    /** Nothing passes, and nothing is closed. */
    silence() {
      isSilent = true;
      for (const pair of pairs) pair.isSilent = true;
    },
    /** For new connections only. The old stay half open. */
    mend() {
      isSilent = false;
    },
    /** Befalls the next commit. Resolves to a way to deliver one that is held up. */
    upsetCommit(mishap: Mishap): Promise<() => void> {
      return new Promise((found) => (awaited = { text: 'commit_writes', mishap, found }));
    },
  };
}

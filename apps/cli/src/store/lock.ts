import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimes,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';

/** Long work renews its claim, so one as old as this is dead whoever has its pid now. */
const ABANDONED_MS = 60_000;
const RENEWAL_MS = 5000;
const PATIENCE_MS = 20_000;
const LONGEST_BACKOFF_MS = 100;

export class LockTimeout extends Error {}

function host(): string {
  return encodeURIComponent(hostname());
}

/** A killed process keeps its pid until its parent has noticed. Only Linux tells of that. */
function isZombie(pid: number): boolean {
  try {
    return /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !isZombie(pid);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Whether a file in the lock folder is a living process's claim. A dead one's is cleared away. */
function stands(folder: string, name: string): boolean {
  const [, pid, owner] = /^(\d+)-\w+@(.*)$/.exec(name) ?? [];
  const stats = statSync(join(folder, name), { throwIfNoEntry: false });
  if (pid === undefined || !stats) return false;
  const dead =
    Date.now() - stats.mtimeMs > ABANDONED_MS || (owner === host() && !isRunning(Number(pid)));
  if (dead) rmSync(join(folder, name), { force: true });
  return !dead;
}

async function renewing<T>(claim: string, work: () => Promise<T>): Promise<T> {
  const renewal = setInterval(() => {
    const now = new Date();
    utimes(claim, now, now, () => undefined);
  }, RENEWAL_MS);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
  }
}

/**
 * Runs the work under a lock shared by every process. Each contender writes a claim under a name of
 * its own and wins if it then finds no other; otherwise it withdraws and tries again. Unlike a single
 * lock file, this lets a killed process's claim be cleared at once, with no race between clearers.
 */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const mine = `${process.pid}-${Math.random().toString(36).slice(2)}@${host()}`;
  for (
    let waited = 0, backoff = 2;
    waited < PATIENCE_MS;
    backoff = Math.min(2 * backoff, LONGEST_BACKOFF_MS)
  ) {
    writeFileSync(join(folder, mine), '');
    try {
      if (!readdirSync(folder).some((name) => name !== mine && stands(folder, name)))
        return await renewing(join(folder, mine), work);
    } finally {
      rmSync(join(folder, mine), { force: true });
    }
    const delay = 1 + Math.random() * backoff;
    await new Promise((resolve) => setTimeout(resolve, delay));
    waited += delay;
  }
  throw new LockTimeout();
}

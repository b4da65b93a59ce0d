/** What online play needs, and does not have here. */
export type Lack = 'server' | 'connection';

const PATIENCE_MS = 8000;

/** Asks whether this site comes from a server of rooms. A static host may answer with any page. */
export async function findLack(): Promise<Lack | undefined> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch('/healthz', { cache: 'no-store', signal });
    // One that cannot save says so itself, when it is asked for a room.
    if (/^(ok|unavailable)\n$/.test(await response.text())) return undefined;
    return response.status >= 500 ? 'connection' : 'server';
  } catch {
    return 'connection';
  }
}

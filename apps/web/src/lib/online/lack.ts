import type { Problem } from '@worldcraft/core';

/** What online play needs, and does not have here. */
export type Lack = 'server' | 'connection';

const PATIENCE_MS = 8000;
const PASSING = ['unreachable', 'unavailable', 'too-fast', 'disconnected'];

export const RETRY_MS = 2000;

/** Whether a refusal may not be made a moment later. */
export function mayPass({ code }: Problem, lack?: Lack): boolean {
  return PASSING.includes(code) && lack !== 'server';
}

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

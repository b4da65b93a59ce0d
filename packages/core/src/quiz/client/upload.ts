import type { HostServices } from './host.ts';

declare function atob(base64: string): string;

/** As much of `fetch` as an upload needs. */
type Fetch = (
  url: string,
  request: { method: 'PUT'; headers: Record<string, string>; body: Uint8Array<ArrayBuffer> },
) => Promise<{ readonly ok: boolean }>;

/** Makes the `upload` of `HostServices` from the platform's `fetch`. */
export function uploadWith(fetch: Fetch): HostServices['upload'] {
  return async (url, token, picture) => {
    try {
      const bytes = atob(picture.slice(picture.indexOf(',') + 1));
      const body = new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index));
      const headers = { Authorization: `Bearer ${token}` };
      return (await fetch(url, { method: 'PUT', headers, body })).ok;
    } catch {
      return false;
    }
  };
}

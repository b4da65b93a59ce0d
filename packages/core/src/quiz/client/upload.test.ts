import { describe, expect, it, vi } from 'vitest';
import { uploadWith } from './upload.ts';

const URL = 'http://school.test/pictures/ABCDEF/id';
const PICTURE = 'data:image/jpeg;base64,/9j/AIA=';

describe('uploadWith', () => {
  it('sends the bytes themselves, with the token', async () => {
    const fetch = vi.fn(() => Promise.resolve({ ok: true }));
    expect(await uploadWith(fetch)(URL, 'secret', PICTURE)).toBe(true);
    expect(fetch).toHaveBeenCalledExactlyOnceWith(URL, {
      method: 'PUT',
      headers: { Authorization: 'Bearer secret' },
      body: Uint8Array.of(0xff, 0xd8, 0xff, 0, 0x80),
    });
  });

  it('says no when the server refuses, or cannot be reached', async () => {
    const refused = uploadWith(() => Promise.resolve({ ok: false }));
    const unreached = uploadWith(() => Promise.reject(new TypeError('fetch failed')));
    expect(await refused(URL, 'secret', PICTURE)).toBe(false);
    expect(await unreached(URL, 'secret', PICTURE)).toBe(false);
  });
});

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import stringify from 'fast-json-stable-stringify';
import { encode } from './bytes.ts';
import { type Section, SECTIONS } from './format.ts';

/**
 * SHA-256 of the data and not of its text, so that a file may be saved again in another encoding,
 * layout or order of keys. `crypto.subtle` is not used, as a page without HTTPS lacks it.
 */
export function checksumOf(sections: Partial<Record<Section, readonly unknown[]>>): string {
  const hash = sha256.create();
  for (const section of SECTIONS) {
    const documents = sections[section] ?? [];
    for (const document of documents) hash.update(encode(stringify({ [section]: document })));
  }
  return bytesToHex(hash.digest());
}

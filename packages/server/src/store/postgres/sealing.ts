// PostgreSQL copies what it is given into its WAL, and keeps deleted rows in its files. So it is given
// entries and pictures only encrypted, and a room is erased by erasing its salt.
import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function keyOf(salt: string): Buffer {
  return hash('sha256', `entries/${salt}`, 'buffer');
}

export function seal(salt: string, plain: Buffer): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(salt), nonce);
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

export function unseal(salt: string, sealed: Buffer): Buffer {
  const decipher = createDecipheriv(CIPHER, keyOf(salt), sealed.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
  const plain = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
  return Buffer.concat([plain, decipher.final()]);
}

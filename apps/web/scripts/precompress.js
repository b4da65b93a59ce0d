import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const TEXT = /\.(html|js|css|json|svg|webmanifest)$/;
/** Larger chunks are mostly data. Brotli would save a tenth of them, for megabytes in each install. */
const LARGEST_FOR_BROTLI = 50_000;

/**
 * @param {string} path
 * @param {boolean} isHashed Any other file always gets both copies, so that none is ever left over
 * from an earlier build.
 */
async function compress(path, isHashed) {
  const text = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(text, { level: 9 }));
  if (isHashed && text.length > LARGEST_FOR_BROTLI) return;
  await writeFile(`${path}.br`, await promisify(brotliCompress)(text));
}

/**
 * Writes a compressed copy beside each text file, for a host to send in its place. Browsers take
 * brotli only over HTTPS, so a school's network needs gzip.
 * @param {string} folder
 */
export async function precompress(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  await Promise.all(
    files
      .filter((file) => TEXT.test(file))
      .map((file) => compress(join(folder, file), file.includes('immutable'))),
  );
}

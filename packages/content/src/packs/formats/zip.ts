import { Unzip, UnzipInflate, type Unzipped } from 'fflate';
import { MAX_PACK_BYTES } from '../types.ts';

/** Small enough that no one piece unpacks to more than the limit. */
const PIECE = 16_384;

/** A workbook has a few files for each sheet and picture. */
const MOST_FILES = 5000;

function joined(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
  }
  return bytes;
}

/**
 * The files in a zip, or nothing if it unpacks past the limit. The sizes that a zip declares may be
 * false, so the bytes are counted as they come. Throws if it is damaged.
 */
export function unzipWithinLimit(zip: Uint8Array): Unzipped | undefined {
  const files = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((entry) => {
    const pieces: Uint8Array[] = [];
    files.set(entry.name, pieces);
    if (files.size > MOST_FILES) size = Infinity;
    entry.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < zip.length && size <= MAX_PACK_BYTES; start += PIECE)
    unzip.push(zip.subarray(start, start + PIECE), start + PIECE >= zip.length);
  if (size > MAX_PACK_BYTES) return undefined;
  return Object.fromEntries([...files].map(([name, pieces]) => [name, joined(pieces)]));
}

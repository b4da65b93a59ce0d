import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import { MAX_PACK_BYTES } from '../types.ts';

/** Small enough that no one piece unpacks to more than the limit. */
const PIECE = 16_384;

/**
 * The names in a zip, or nothing if it unpacks past the limit. SheetJS has no limit of its own, and the
 * sizes that a zip declares may be false, so the bytes are counted as they come.
 */
export function namesWithinLimit(zip: Uint8Array): string[] | undefined {
  const names: string[] = [];
  let size = 0;
  const unzip = new Unzip((entry) => {
    names.push(entry.name);
    entry.ondata = (error, bytes) => {
      if (error) throw error;
      size += bytes.length;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < zip.length && size <= MAX_PACK_BYTES; start += PIECE)
    unzip.push(zip.subarray(start, start + PIECE), start + PIECE >= zip.length);
  return size > MAX_PACK_BYTES ? undefined : names;
}

const TYPES = '[Content_Types].xml';
const STRINGS = 'xl/sharedStrings.xml';
const LISTING = `<Override PartName="/${STRINGS}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>`;

/** SheetJS finds a workbook's texts only if its table of contents lists them, which some programs omit. */
export function withTextsListed(zip: Uint8Array, names: readonly string[]): Uint8Array {
  const types = strFromU8(
    unzipSync(zip, { filter: ({ name }) => name === TYPES })[TYPES] ?? new Uint8Array(),
  );
  if (!names.includes(STRINGS) || types.includes('sharedStrings')) return zip;
  return zipSync(
    { ...unzipSync(zip), [TYPES]: strToU8(types.replace('</Types>', `${LISTING}$&`)) },
    { level: 0 },
  );
}

import { MAX_PACK_BYTES, type PackChoices, type Reading, type ReadPack, refused } from './types.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

async function readFile(file: Uint8Array | string, choices: PackChoices): Promise<Reading> {
  if (file.length > MAX_PACK_BYTES) return refused({ code: 'pack-too-big', params: {} });
  if (typeof file !== 'string' && startsWith(file, ZIP))
    return (await import('./formats/workbook.ts')).readXlsx(file, choices);
  if (typeof file !== 'string' && startsWith(file, OLD_OFFICE))
    return (await import('./formats/workbook.ts')).readXls(file, choices);
  const text = typeof file === 'string' ? file : (await import('./decoding.ts')).decode(file);
  return (await import('./formats/any-text.ts')).readText(text, choices);
}

function withOrderKept(pack: ReadPack): ReadPack {
  if (pack.kind === 'words') return pack;
  return {
    ...pack,
    items: pack.items.map((item) => ('correct' in item ? { ...item, keepOrder: true } : item)),
  };
}

/**
 * Reads questions or words from a file's bytes, or from pasted text. The content tells the format.
 * Whatever had to be guessed is in `notices`, and `choices` overrules it.
 */
export async function readPack(
  file: Uint8Array | string,
  choices: PackChoices = {},
): Promise<Reading> {
  // A format's code is fetched when it is first needed, which can fail on the site.
  const reading = await readFile(file, choices).catch(() =>
    refused({ code: 'pack-unreadable', params: {} }),
  );
  return reading.ok && choices.keepOrder
    ? { ok: true, value: withOrderKept(reading.value) }
    : reading;
}

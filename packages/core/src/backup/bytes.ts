declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

export function encode(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** UTF-8, unless it has the mark of UTF-16, which PowerShell's `>` and Notepad can give it. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** The text of a file, and whether every byte of it made sense. */
export function decode(bytes: Uint8Array): { text: string; intact: boolean } {
  const read = (fatal: boolean): string =>
    new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes);
  try {
    return { text: read(true), intact: true };
  } catch {
    return { text: read(false), intact: false };
  }
}

declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

/** By the first byte of the byte-order mark that PowerShell's `>` and Notepad write. */
const UTF_16: Readonly<Record<number, string>> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };

export function encode(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** Bytes that make no sense become U+FFFD, or with `fatal`, throw. */
export function decode(bytes: Uint8Array, options?: { fatal: boolean }): string {
  return new TextDecoder(UTF_16[bytes[0] ?? 0] ?? 'utf-8', options).decode(bytes);
}

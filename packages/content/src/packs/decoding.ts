// Node 20's own `TextDecoder` gets `€“”` wrong in Windows-1252.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** With the old Mac's and DOS's among these, some Windows files are misread. */
const includeEncodings = ['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];

export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // The detector writes `utf-16-le` where the web has `utf-16le`.
  return legacyHookDecode(bytes, encoding?.toLowerCase().replace('16-', '16'));
}

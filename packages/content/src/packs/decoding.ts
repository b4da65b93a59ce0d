import iconv from 'iconv-lite';
import { detect } from 'jschardet';

/** With the old Mac's and DOS's among these, some Windows files are misread. */
const detectEncodings = ['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];

export function decode(bytes: Uint8Array): string {
  return iconv.decode(bytes, detect(bytes, { detectEncodings }).encoding ?? 'UTF-8');
}

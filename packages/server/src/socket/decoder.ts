import { Decoder } from 'socket.io-parser';

/** Far more lists, objects and keys than any request has. */
const MOST_PARTS = 50_000;
/** An event's type, the number of its acknowledgement, and its name. */
const HEAD = /^2\d{0,16}\["\w{1,32}"/;

function isIntricate(text: string): boolean {
  if (text.length <= MOST_PARTS) return false;
  const part = /[[{:]/g;
  for (let parts = 0; parts <= MOST_PARTS; parts++) if (!part.test(text)) return false;
  return true;
}

/**
 * Parsing a million nested lists would hold up every room. Such a request is passed on with only
 * its name, and so is answered as invalid.
 */
export class BoundedDecoder extends Decoder {
  override add(data: unknown): void {
    if (typeof data !== 'string' || !isIntricate(data)) {
      super.add(data);
      return;
    }
    const head = HEAD.exec(data)?.[0];
    // Socket.IO drops the connection, as it does for any packet that cannot be read.
    if (head === undefined) throw new RangeError('A packet has too many parts');
    super.add(`${head}]`);
  }
}

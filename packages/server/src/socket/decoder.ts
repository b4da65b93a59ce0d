import { Decoder } from 'socket.io-parser';

/** Far more lists, objects and keys than any request has. */
const MOST_PARTS = 50_000;
/** An event's type, the number of its acknowledgement, and its name. */
const HEAD = /^2\d{0,16}\["\w{1,32}"/;

/** What is inside a string does not count: a quiz in mathematics is full of braces. */
function isIntricate(text: string): boolean {
  if (text.length <= MOST_PARTS) return false;
  let [parts, isInString] = [0, false];
  for (let index = 0; index < text.length && parts <= MOST_PARTS; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += Number(character === '\\');
    else if (character === '[' || character === '{' || character === ':') parts++;
  }
  return parts > MOST_PARTS;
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

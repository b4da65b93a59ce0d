import { Encoder, type Packet, PacketType } from 'socket.io-parser';
import { Pace } from '../rooms/pace.ts';

/** The JSON of the replies that were written ahead. */
const WRITTEN = new WeakMap<object, string>();

function isList(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

/**
 * Writes a large reply's JSON a little at a time, so that other rooms play meanwhile. Its lists can
 * be iterables that work out each item when it is asked for.
 */
export async function writeAhead<Reply extends object>(reply: Reply): Promise<Reply> {
  const pace = new Pace();
  const fields: string[] = [];
  for (const [name, value] of Object.entries(reply)) {
    const items: string[] = [];
    for (const item of isList(value) ? value : []) {
      items.push(JSON.stringify(item));
      if (pace.isTired) await pace.rest();
    }
    fields.push(`"${name}":${isList(value) ? `[${items.join()}]` : JSON.stringify(value)}`);
  }
  WRITTEN.set(reply, `{${fields.join()}}`);
  return reply;
}

/** Socket.IO would search all that is sent for binary parts, of which this server sends none. */
export class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, id = '' } = packet;
    if (type !== PacketType.EVENT && type !== PacketType.ACK) return super.encode(packet);
    const data = packet.data as [object];
    const written = WRITTEN.get(data[0]);
    return [`${type}${id}${written === undefined ? JSON.stringify(data) : `[${written}]`}`];
  }
}

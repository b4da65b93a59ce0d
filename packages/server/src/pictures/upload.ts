import type { IncomingMessage } from 'node:http';
import { MAX_PICTURE_BYTES, MOST_PICTURE_BYTES } from '@worldcraft/core/rooms';
import { addressOf, type AddressSettings, isOwnPage } from '../http/addresses.ts';
import { keyOf } from '../rooms/secrets.ts';
import type { RequestContext } from '../socket/request-context.ts';
import type { Addition } from '../store/picture-store.ts';
import { typeOf } from './formats.ts';

const BEARER = /^Bearer +(\S+)$/i;
const STATUSES: Record<Addition, number> = { kept: 204, 'too-large': 413, 'no-such-room': 404 };

/** A picture's address: by its id when it is sent, and by its name when it is fetched. */
export interface PicturePath {
  readonly code: string;
  readonly picture: string;
}

/** Gives nothing as soon as the body proves too large, or if its sender leaves. */
function readBody(request: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    if (request.destroyed) resolve(undefined);
    request
      .on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > mostBytes) resolve(undefined);
        else chunks.push(chunk);
      })
      .once('end', () => {
        resolve(Buffer.concat(chunks));
      })
      .once('close', () => {
        resolve(undefined);
      });
  });
}

/** Takes a picture from a quiz's host, and gives the status to answer with. */
export async function upload(
  { rooms, store, limits, addresses }: RequestContext,
  settings: AddressSettings,
  request: IncomingMessage,
  { code, picture: id }: PicturePath,
): Promise<number> {
  const token = BEARER.exec(request.headers.authorization ?? '')?.[1];
  const declared = Number(request.headers['content-length'] ?? 0);
  if (!isOwnPage(request, settings)) return 403;
  if (token === undefined) return 401;
  if (declared > MAX_PICTURE_BYTES) return 413;

  const found = await rooms.at(code).runFresh((room) => {
    const seat = room.seatOf(keyOf(token));
    const name = seat === undefined ? undefined : room.rules.pictureName?.(seat, id);
    return { ok: true as const, name, salt: room.salt };
  });
  if (!found.ok && found.problem.code !== 'no-such-room') return 503;
  if (!found.ok || found.name === undefined) {
    // A room that is there takes longer to refuse, so this counts as a guess at a code.
    const address = addressOf(request, request.socket.remoteAddress ?? '', settings);
    return (await addresses?.mayAnswer(address, true)) === false ? 429 : 404;
  }

  const { name, salt } = found;
  if (!(await store.pictures.has(code, name))) {
    if ((await store.pictures.bytesIn(code)) + declared > MOST_PICTURE_BYTES) return 413;
    if ((await store.usage()).bytes + declared >= limits.diskBytes) return 507;
  }
  const bytes = await readBody(request, MAX_PICTURE_BYTES);
  if (!bytes) return 413;
  if (typeOf(bytes) === undefined) return 415;
  return STATUSES[await store.pictures.add({ code, salt, name, bytes }, MOST_PICTURE_BYTES)];
}

import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { readCode } from '@worldcraft/core/rooms';
import type { AddressSettings } from '../http/addresses.ts';
import { sendText } from '../http/site.ts';
import { newLine } from '../in-turn.ts';
import type { RequestContext } from '../socket/request-context.ts';
import { typeOf } from './formats.ts';
import { PictureCache } from './picture-cache.ts';
import { type PicturePath, upload } from './upload.ts';

const PATH = /^\/pictures\/([^/?]{1,20})\/([\w-]{1,64})(?:\?|$)/;
/** A sender that is cut off at once may never see why it was refused. */
const LINGER_MS = 2000;
/** A connection that moves nothing for this long is dropped, with the picture that it holds. */
const STALL_MS = 90_000;

function readPath(url = ''): PicturePath | undefined {
  const [, typed = '', picture] = PATH.exec(url) ?? [];
  const code = readCode(typed);
  return code === undefined || picture === undefined ? undefined : { code, picture };
}

/** Takes and serves the pictures of quizzes, at `/pictures/`. */
export function pictureHandler(
  context: RequestContext,
  settings: AddressSettings,
): (request: IncomingMessage, response: ServerResponse) => void {
  const { store, time, log } = context;
  const cache = new PictureCache(store.pictures, time);
  const inTurn = newLine();

  function sendStatus(response: ServerResponse, status: number): void {
    const request = response.req;
    if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
    if (status === 405) response.setHeader('Allow', 'GET, HEAD, PUT');
    sendText(response, status, `${STATUS_CODES[status] ?? ''}\n`);
    if (request.complete) return;
    time.after(LINGER_MS, () => {
      if (!request.complete) request.destroy();
    });
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '' } = request;
    const path = readPath(request.url);
    if (!['GET', 'HEAD', 'PUT'].includes(method)) sendStatus(response, 405);
    else if (!path) sendStatus(response, 404);
    else if (method === 'PUT') sendStatus(response, await upload(context, settings, request, path));
    else await sendPicture(response, await cache.get(path.code, path.picture));
  }

  async function sendPicture(response: ServerResponse, bytes: Buffer | undefined): Promise<void> {
    if (!bytes) {
      sendStatus(response, 404);
      return;
    }
    const headers = {
      'Content-Type': typeOf(bytes),
      'Content-Length': bytes.length,
      'Cache-Control': 'private, max-age=86400, immutable',
    };
    // Each sending is a copy of the whole picture, and a class asks all at once.
    await inTurn(() => response.writeHead(200, headers).end(bytes));
  }

  return (request, response) => {
    response.setTimeout(STALL_MS);
    answer(request, response).catch((error: unknown) => {
      log.failure('A picture could not be kept or read', error);
      sendStatus(response, 503);
    });
  };
}

import { readCodes, type TypedCodes } from './codes.ts';

/** Where a room is. */
export interface RoomAddress extends TypedCodes {
  /** An origin, such as `https://games.example.org`. */
  readonly server: string;
}

/** A pasted invitation is far shorter, and longer text is refused unread. */
const LONGEST_INVITATION = 2000;

const HOST = String.raw`(?:\[[\da-f:]+\]|[\p{L}\d][\p{L}\d._-]*)(?::\d{1,5})?`;
const SERVER = new RegExp(`^(?:(https?)://)?(${HOST})/?$`, 'iu');
const LINK = new RegExp(
  String.raw`((?:https?://)?${HOST})/(?:j/|join/?\?(?:[^\s#]*&)?code=)([a-z\d-]+)(?:[^\s#]*#seat=([a-z\d]+))?`,
  'iu',
);

/** The origin of a server as someone typed it. A bare name means HTTPS, unless it looks local. */
export function readServer(typed: string): string | undefined {
  const [, scheme, host] = SERVER.exec(typed.trim().toLowerCase()) ?? [];
  if (!host) return undefined;
  const looksLocal = /^[\d.]+$|^[^.]+$|\.local$|:(?!443$)/.test(host);
  const origin = `${scheme ?? (looksLocal ? 'http' : 'https')}://${host}`;
  return origin.replace(/^(http:.*):80$|^(https:.*):443$/, '$1$2');
}

/** Reads a code, a link, or a message with a link in it. Only a link names its server. */
export function readInvitation(typed: string): (TypedCodes & { server?: string }) | undefined {
  if (typed.length > LONGEST_INVITATION) return undefined;
  const [, origin, code = '', transfer = ''] = LINK.exec(typed) ?? [];
  if (!origin) return readCodes(typed);
  const codes = readCodes(code + transfer);
  return codes && { ...codes, server: readServer(origin) };
}

/** The link that moves a seat. Its code comes after the `#`, which reaches no server's log. */
export function transferLink(url: string, transfer: string): string {
  return `${url}#seat=${transfer}`;
}

import type { RoomAddress } from '@worldcraft/core/online';

/** A page can use only the socket of the server that it came from. */
export function addressOf(code: string): RoomAddress {
  return { server: location.origin, code };
}

/** A room's page. The code that moves a seat comes after the `#`, which reaches no server's log. */
export function roomPath(code: string, transfer?: string): `/join/?code=${string}` {
  return `/join/?code=${code}${transfer ? `#seat=${transfer}` : ''}`;
}

import { Online, type OnlineRoom } from '@worldcraft/core/online';
import { io } from 'socket.io-client';
import { app } from '$lib/app.svelte.ts';
import { clock, random } from './services.ts';

let handed: OnlineRoom | undefined;

/** The way into rooms. Importing it loads the socket client. */
export function online(): Online {
  return new Online(app.arcade, { io, clock, random });
}

/** Keeps a room open for its page, which could not come back to a seat that the store refused. */
export function handOver(room: OnlineRoom): void {
  void handed?.close();
  handed = room;
}

export function takeOver(code: string): OnlineRoom | undefined {
  const room = handed;
  handed = undefined;
  if (room?.state.code === code) return room;
  void room?.close();
  return undefined;
}

import type { Notices, QuizUpdate, WireUpdate } from '@worldcraft/core/rooms';
import type { Socket } from 'socket.io';
import type { Listener, Role } from '../rooms/audience.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { coalesce } from './coalescing.ts';

/** One connection, and the room that it is in. */
export class Client implements Listener {
  /** What it is counted under, for the limits by address. */
  readonly address: string;
  /** What its links begin with. */
  readonly origin: string;
  /** Whether it awaits an acknowledgement, which can then share a write with an update. */
  isAsking = false;
  readonly #socket: Socket;
  #place: { readonly room: LiveRoom; readonly role: Role } | undefined;

  constructor(socket: Socket, address: string, origin: string) {
    this.#socket = socket;
    this.address = address;
    this.origin = origin;
    // Its place is kept, so that a move sent just before leaving is still made.
    socket.on('disconnect', () => this.#place?.room.leave(this));
  }

  get isConnected(): boolean {
    return this.#socket.connected;
  }

  get code(): string | undefined {
    return this.#place?.room.code;
  }

  get role(): Role | undefined {
    return this.#place?.role;
  }

  /** Call it from a job of that room, which then sends the first update. */
  moveTo(room: LiveRoom, role: Role): void {
    if (this.#place?.room !== room) this.#place?.room.leave(this);
    this.#place = { room, role };
    coalesce(this.#socket);
    if (this.isConnected) room.audience.add(this, role);
  }

  update(update: WireUpdate | QuizUpdate): void {
    if (this.isAsking) coalesce(this.#socket);
    this.#socket.emit('update', update);
  }

  closed(problem: Notices['closed']['problem']): void {
    this.#place = undefined;
    this.#socket.emit('closed', { problem });
  }
}

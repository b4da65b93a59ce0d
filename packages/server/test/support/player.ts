import { randomUUID } from 'node:crypto';
import type { Notices, QuizUpdate, WireUpdate } from '@worldcraft/core/rooms';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** Any acknowledgement, with the fields of every kind. */
export interface Ack {
  ok: boolean;
  problem?: { code: string; params: object };
  code: string;
  token: string;
  seat: number | null;
  url: string;
  transfer: string;
}

export function refused(code: string, params: object = {}) {
  return { ok: false, problem: { code, params } };
}

/** A raw Socket.IO client, which keeps all that it is sent. */
export class Player<Update extends WireUpdate | QuizUpdate = WireUpdate> {
  readonly socket: Socket;
  readonly updates: Update[] = [];
  readonly closings: Notices['closed'][] = [];
  /** What has arrived, in order: `ack`, `update` or `closed`. */
  readonly arrivals: string[] = [];

  constructor(url: string, options: Partial<ManagerOptions> = {}) {
    const defaults = { transports: ['websocket'], forceNew: true, reconnection: false };
    this.socket = io(url, { ...defaults, ...options });
    this.socket.onAny((name: string) => this.arrivals.push(name));
    this.socket.on('update', (update) => this.updates.push(update));
    this.socket.on('closed', (notice) => this.closings.push(notice));
    onTestFinished(() => void this.socket.close());
  }

  get last(): Update {
    const update = this.updates.at(-1);
    if (!update) throw new Error('No update has come');
    return update;
  }

  get events(): WireUpdate['events'] {
    return this.updates.flatMap((update) => ('events' in update ? update.events : []));
  }

  /** Rejects if the connection drops first. */
  send(name: string, ...values: unknown[]): Promise<Ack> {
    return new Promise((resolve, reject) => {
      this.socket.timeout(100_000).emit(name, ...values, (error: Error | null, ack: Ack) => {
        this.arrivals.push('ack');
        if (error) reject(error);
        else resolve(ack);
      });
    });
  }

  /** Waits for the first update too. */
  create(fields: object = {}): Promise<Ack> {
    const game = { game: 'tic-tac-toe', ...(!('game' in fields) && { options: { first: 'me' } }) };
    return this.enter('create', {
      kind: 'match',
      language: 'en',
      name: 'Ana',
      ...game,
      ...fields,
    });
  }

  /** Waits for the first update too. */
  join(code: string, fields: object = { name: 'Luis' }): Promise<Ack> {
    return this.enter('join', { code, ...fields });
  }

  look(code: string, token?: string): Promise<Ack> {
    return this.send('look', { protocol: 1, code, token });
  }

  act(action: object, fields: object = {}): Promise<Ack> {
    const decision = this.updates.at(-1)?.decision;
    return this.send('act', { id: randomUUID(), decision, action, ...fields });
  }

  move(move: string, fields: object = {}): Promise<Ack> {
    return this.act({ kind: 'move', move }, fields);
  }

  /** The latest update, once it passes a check. */
  until(check: (update: Update) => unknown): Promise<Update> {
    return new Promise((resolve) => {
      const look = () => {
        if (this.updates.length === 0 || !check(this.last)) return;
        this.socket.off('update', look);
        resolve(this.last);
      };
      this.socket.on('update', look);
      look();
    });
  }

  turn(): Promise<Update> {
    return this.until(({ decision }) => decision !== null);
  }

  next(event: string): Promise<unknown> {
    return new Promise((resolve) => this.socket.once(event, resolve));
  }

  /** Waits for all that the server has sent so far. */
  async flush(): Promise<void> {
    await new Promise((resolve) => this.socket.emit('flush', resolve));
  }

  /** Sends a `create` or a `join`, and waits for the first update too. */
  async enter(name: string, fields: object): Promise<Ack> {
    const told = this.updates.length;
    const ack = await this.send(name, { protocol: 1, id: randomUUID(), ...fields });
    if (ack.ok && this.updates.length === told) await this.flush();
    return ack;
  }
}

/** Two players in a game of tic-tac-toe that Ana starts, unless `fields` names another game. */
export async function startMatch(url: string, fields: object = {}) {
  const [ana, luis] = [new Player(url), new Player(url)];
  const { code, token } = await ana.create(fields);
  const tokens = [token, (await luis.join(code)).token] as const;
  await ana.until(({ seq }) => seq > 1);
  return { ana, luis, code, tokens };
}

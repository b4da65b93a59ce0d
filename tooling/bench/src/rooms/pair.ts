import type { GameId, Seat } from '@worldcraft/core';
import { Connection } from './connection.ts';

/** The port that each seat connects to. */
export type Ports = readonly [number, number];

export interface Move {
  readonly seat: Seat;
  readonly decision: number | null;
  readonly move: string;
}

/** Two friends' connections, and the room that they are in. */
export class Pair {
  readonly seats: readonly [Connection, Connection];
  /** What takes seat 0 back to the room. */
  ticket = { protocol: 1, code: '', token: '' };
  #seq = 0;

  private constructor(seats: readonly [Connection, Connection]) {
    this.seats = seats;
  }

  static async connect(ports: Ports): Promise<Pair> {
    return new Pair([await Connection.open(ports[0]), await Connection.open(ports[1])]);
  }

  async invite(game: GameId, options: Record<string, unknown>, name = 'Ana'): Promise<void> {
    const room = { protocol: 1, kind: 'match', game, options, language: 'en', name } as const;
    const { code, token } = await this.seats[0].request('create', room);
    this.ticket = { protocol: 1, code, token: token ?? '' };
    await this.seats[0].told((this.#seq = 1));
  }

  async accept(): Promise<void> {
    await this.seats[1].request('join', { protocol: 1, code: this.ticket.code, name: 'Ben' });
    await Promise.all(this.#nextUpdates());
  }

  /** Gives the milliseconds from sending a move to the rival's update. */
  async play({ seat, decision, move }: Move): Promise<number> {
    const sent = performance.now();
    const acted = this.seats[seat].request('act', { decision, action: { kind: 'move', move } });
    const [first, second] = await Promise.all([...this.#nextUpdates(), acted]);
    return (seat === 0 ? second : first) - sent;
  }

  close(): void {
    for (const seat of this.seats) seat.close();
  }

  #nextUpdates(): [Promise<number>, Promise<number>] {
    const seq = ++this.#seq;
    return [this.seats[0].told(seq), this.seats[1].told(seq)];
  }
}

import { type Problem, problem } from '../kit/result.ts';
import type { StoredSeat } from '../storage/seat.ts';
import type { HeldSeat } from './held-seat.ts';
import type { Outbox } from './outbox.ts';
import type { RoomState } from './room-state.ts';
import type { WireAction } from './wire.ts';

type Move = NonNullable<StoredSeat['unsent']>;

interface ActionParts {
  readonly outbox: Outbox;
  readonly held: HeldSeat | undefined;
  newId(): string;
  state(): RoomState;
  /** Resolves once the updates that have come are on show. A move's comes before its answer. */
  idle(): Promise<void>;
  onSending(sending: boolean): void;
}

/** Sends what a seat does. A move waits for a lost connection, and anything else is refused. */
export class Actions {
  readonly #parts: ActionParts;
  #move: Move | undefined;

  constructor(parts: ActionParts) {
    this.#parts = parts;
  }

  async act(decision: number | null, action: WireAction): Promise<Problem | undefined> {
    const parts = this.#parts;
    const { closed, link } = parts.state();
    const id = parts.newId();
    if (closed) return closed;
    if (action.kind === 'move')
      return this.#move
        ? problem('still-sending', {})
        : this.#sendMove({ id, decision, move: action.move });
    const reply = link === 'connected' && (await parts.outbox.deliver('act', { id, action }));
    await parts.idle();
    if (!reply) return parts.state().closed ?? problem('disconnected', {});
    return reply.ok ? undefined : reply.problem;
  }

  /** Stores the move that is on its way, as it may now have long to wait. */
  keepUnsent(): void {
    if (this.#move) this.#parts.held?.change({ unsent: this.#move });
  }

  /** Sends a move that was stored the last time that the room was open. */
  async sendKept(): Promise<void> {
    const unsent = this.#parts.held?.seat.unsent;
    if (unsent && !this.#move) await this.#sendMove(unsent);
  }

  async #sendMove(unsent: Move): Promise<Problem | undefined> {
    const parts = this.#parts;
    const { id, decision, move } = unsent;
    this.#move = unsent;
    if (parts.state().link !== 'connected') this.keepUnsent();
    parts.onSending(true);
    const action = { kind: 'move', move } as const;
    const reply = await parts.outbox.deliver('act', { id, decision, action }, true);
    await parts.idle();
    this.#move = undefined;
    if (reply) parts.held?.change({ unsent: undefined });
    parts.onSending(false);
    if (!reply) return parts.state().closed ?? problem('unsent', {});
    return reply.ok ? undefined : reply.problem;
  }
}

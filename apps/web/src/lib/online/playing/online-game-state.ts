import type { Gesture } from '@worldcraft/core';
import type { OnlineRoom, OnlineSession } from '@worldcraft/core/online';
import { GameState } from '$lib/table/game-state.svelte.ts';

/**
 * A game whose moves may wait for a connection. What is pressed meanwhile is dropped: queued, it
 * would be played much later, in a position that nobody had seen.
 */
export class OnlineGameState extends GameState {
  readonly #room: OnlineRoom;

  constructor(session: OnlineSession, room: OnlineRoom) {
    super(session);
    this.#room = room;
  }

  override async act(gesture: Gesture, typed?: string): Promise<boolean> {
    return this.#takesSteps && super.act(gesture, typed);
  }

  override async pick(cell: string | (() => string)): Promise<boolean> {
    return this.#takesSteps && super.pick(cell);
  }

  override async enter(text: string): Promise<boolean> {
    return this.#takesSteps && super.enter(text);
  }

  get #takesSteps(): boolean {
    const { sending, link } = this.#room.state;
    return !sending || link === 'connected';
  }
}

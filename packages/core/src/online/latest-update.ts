import type { WireUpdate } from './wire.ts';

/**
 * The last update that a room has shown. A server acknowledges before it announces, so an action
 * waits here for its effect, or a screen would ask for the same move again.
 */
export class LatestUpdate {
  #update: WireUpdate | undefined;
  #isClosed = false;
  /** Counts the times that the room was joined. */
  #joins = 0;
  #waiters: (() => void)[] = [];

  take(update: WireUpdate, isWhole: boolean): void {
    this.#update = update;
    if (isWhole) this.#joins++;
    this.#wake();
  }

  close(): void {
    this.#isClosed = true;
    this.#wake();
  }

  /** Resolves once an update shows something, or else once the room is joined afresh or left. */
  async shows(isShown: (update: WireUpdate) => boolean): Promise<void> {
    const joins = this.#joins;
    while (!this.#isClosed && joins === this.#joins && this.#update && !isShown(this.#update))
      await new Promise<void>((go) => this.#waiters.push(go));
  }

  #wake(): void {
    for (const go of this.#waiters.splice(0)) go();
  }
}

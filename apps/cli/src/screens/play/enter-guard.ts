import { changesScreen, PressGuard, type Snapshot } from '@worldcraft/core';

/**
 * Keeps the second Enter of a double press from acting on the screen that the first brought up.
 * It is the only key that acts alone, so an Enter that follows any other key is meant.
 */
export class EnterGuard {
  readonly #guard = new PressGuard(Date);
  #shown: Snapshot;
  #isAlone = true;

  constructor(shown: Snapshot) {
    this.#shown = shown;
  }

  follow(snapshot: Snapshot): void {
    if (changesScreen(this.#shown, snapshot)) this.noteScreenChange();
    this.#shown = snapshot;
  }

  noteScreenChange(): void {
    this.#guard.noteScreenChange();
    this.#isAlone = true;
  }

  /** Notes a key, or a line, and says whether to ignore it. */
  ignores(isOnlyEnter: boolean): boolean {
    this.#isAlone &&= isOnlyEnter;
    return this.#isAlone && this.#guard.isActive;
  }
}

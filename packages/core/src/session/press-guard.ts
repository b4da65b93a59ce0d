import type { Clock } from '../kit/calendar.ts';
import type { Snapshot } from './snapshot.ts';

/** Longer than the gap in a double press, and shorter than reading a new screen takes. */
export const PRESS_GUARD_MS = 400;

type Shown = Pick<Snapshot, 'phase' | 'masked'>;

/**
 * Whether going from one snapshot to the next puts something else under the finger. The moves of
 * one turn after another do not, so that quick play loses no press.
 */
export function changesScreen(before: Shown, after: Shown): boolean {
  const screenOf = ({ phase }: Shown): string =>
    phase === 'thinking' || phase === 'waiting' ? 'turn' : phase;
  // The second of two throws is followed at once by the other person's first.
  return screenOf(before) !== screenOf(after) || before.masked !== after.masked;
}

/** Makes a press that comes just after the screen has changed do nothing: key, click or tap. */
export class PressGuard {
  readonly #clock: Pick<Clock, 'now'>;
  #changedAt = -Infinity;

  constructor(clock: Pick<Clock, 'now'>) {
    this.#clock = clock;
  }

  /** Whether a press made now is to be ignored. */
  get isActive(): boolean {
    const since = this.#clock.now() - this.#changedAt;
    return since >= 0 && since < PRESS_GUARD_MS;
  }

  noteScreenChange(): void {
    this.#changedAt = this.#clock.now();
  }
}

import type { Seat } from '../../kit/seats.ts';
import { beats, THROWS } from './throws.ts';
import type { Round, RpsView, Throw, Variant } from './types.ts';

/** A match that nobody wins by reaching a score. Adding a round costs the same however long it is. */
export class Scoresheet {
  readonly #variant: Variant;
  readonly #rounds: Round[] = [];
  readonly #score: [number, number] = [0, 0];

  constructor(variant: Variant) {
    this.#variant = variant;
  }

  add(throws: readonly [Throw, Throw]): void {
    const winner = throws[0] === throws[1] ? null : beats(...throws) ? 0 : 1;
    this.#rounds.push({ throws, winner });
    if (winner !== null) this.#score[winner]++;
  }

  /** Its rounds and score are not copied, so it is valid only until the next round. */
  view(seat: Seat): RpsView {
    return {
      seat,
      variant: this.#variant,
      choices: THROWS[this.#variant],
      wins: Number.MAX_SAFE_INTEGER,
      score: this.#score,
      rounds: this.#rounds,
      ready: [false, false],
    };
  }
}

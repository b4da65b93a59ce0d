import { steps } from '../wheel.ts';

/** What a player may go by. A 2 or a 3 marks the same sign two or three rounds ago. */
export const SIGN = {
  /** The player's last throw. */
  threw: 0,
  /** The throw that it met. */
  faced: 1,
  /** How far round the wheel the player moved to reach that throw. */
  step: 2,
  /** How far the throw was ahead of the one that it met, which tells a win from a loss or a tie. */
  lead: 3,
  threw2: 4,
  faced2: 5,
  step2: 6,
  lead2: 7,
  threw3: 8,
  faced3: 9,
  step3: 10,
  /** How far round the wheel the other player moved. */
  facedStep: 11,
  /** The two throws added together. */
  sum: 12,
  /** 0 for a new step, 1 for the same step twice or three times running, 2 for a longer rut. */
  rut: 13,
  /** The round's place in a rhythm of two beats, and in one of three. */
  duple: 14,
  triple: 15,
} as const;

export type Sign = keyof typeof SIGN;

/** Stands for a sign until enough rounds have been played. */
export const MISSING = -1;

/** What the last few rounds looked like to one player: whole numbers below the size of the wheel. */
export class Signs {
  readonly #values = new Int8Array(Object.keys(SIGN).length).fill(MISSING);
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  /** Takes a number from `SIGN`, since looking up hundreds of names a round is slow. */
  read(sign: number): number {
    return this.#values[sign] ?? MISSING;
  }

  observe(threw: number, faced: number): void {
    const values = this.#values;
    const since = (sign: number, place: number): number =>
      this.read(sign) === MISSING ? MISSING : steps(this.read(sign), place, this.#size);
    const step = since(SIGN.threw, threw);
    const held = step === values[SIGN.step2] && step === values[SIGN.step3];
    values[SIGN.rut] = step === values[SIGN.step] ? (held ? 2 : 1) : 0;
    values[SIGN.facedStep] = since(SIGN.faced, faced);
    values[SIGN.sum] = (threw + faced) % this.#size;
    values[SIGN.duple] = (this.read(SIGN.duple) + 1) % 2;
    values[SIGN.triple] = (this.read(SIGN.triple) + 1) % 3;
    // The signs that are kept for longer grow a round older.
    values.copyWithin(SIGN.threw2, SIGN.threw, SIGN.lead2);
    values[SIGN.threw] = threw;
    values[SIGN.faced] = faced;
    values[SIGN.step] = step;
    values[SIGN.lead] = steps(faced, threw, this.#size);
  }
}

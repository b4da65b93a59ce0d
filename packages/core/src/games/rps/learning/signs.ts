import { steps } from '../wheel.ts';

/**
 * What the last few rounds looked like to one player. Each sign is a whole number below the size
 * of the wheel, or missing until enough rounds have been played. A 2 or a 3 means so many rounds ago.
 */
export type Signs = Readonly<Partial<Record<Sign, number>>>;

export type Sign =
  /** The player's throw. */
  | `threw${Ago}`
  /** The throw that it met. */
  | `faced${Ago}`
  /** How far round the wheel the player moved to reach that throw. */
  | `step${Ago}`
  | 'facedStep'
  /** How far the throw was ahead of the one that it met, which tells a win from a loss or a tie. */
  | 'lead'
  | 'lead2'
  /** The two throws added together. */
  | 'sum'
  /** 0 for a new step, 1 for the same step twice or three times running, 2 for a longer rut. */
  | 'rut'
  /** The round's place in a rhythm of two beats, and in one of three. */
  | 'duple'
  | 'triple';

type Ago = '' | 2 | 3;

/** The signs after one more round. */
export function signsAfter(before: Signs, threw: number, faced: number, size: number): Signs {
  const since = (from: number | undefined, to: number): number | undefined =>
    from === undefined ? undefined : steps(from, to, size);
  const step = since(before.threw, threw);
  const held = step === before.step2 && step === before.step3;
  return {
    threw,
    threw2: before.threw,
    threw3: before.threw2,
    faced,
    faced2: before.faced,
    faced3: before.faced2,
    step,
    step2: before.step,
    step3: before.step2,
    facedStep: since(before.faced, faced),
    lead: steps(faced, threw, size),
    lead2: before.lead,
    sum: (threw + faced) % size,
    rut: step === before.step ? (held ? 2 : 1) : 0,
    duple: ((before.duple ?? 0) + 1) % 2,
    triple: ((before.triple ?? 0) + 1) % 3,
  };
}

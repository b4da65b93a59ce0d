import type { AgeBand } from './world.ts';

/** Whoever plays without a name. Always there, and never stored. */
export const ANONYMOUS = { kind: 'guest', id: 'guest', alias: null } as const;

/** Someone who plays under a name without registering. */
export interface Guest {
  readonly kind: 'guest';
  readonly id: string;
  readonly alias: string;
}

/** The birth date is not kept, only the age band. */
export interface RegisteredPlayer {
  readonly kind: 'registered';
  readonly id: string;
  readonly alias: string;
  readonly cdia: string;
  readonly ageBand: AgeBand;
  readonly hasPlayed: boolean;
  /** The starting level and world. */
  readonly level: number;
  readonly world: number;
  /** The policy under which they registered, which their later worlds will follow. */
  readonly sixthWorld: boolean;
}

/** A player who is stored. */
export type NamedPlayer = Guest | RegisteredPlayer;

/** Anyone who can be chosen to play. */
export type Player = NamedPlayer | typeof ANONYMOUS;

/** A guest, with a name or without. */
export type AnyGuest = Guest | typeof ANONYMOUS;

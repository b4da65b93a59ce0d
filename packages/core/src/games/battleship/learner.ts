import * as v from 'valibot';
import type { Learner } from '../../kit/module.ts';
import { formatFleet } from './notation.ts';
import type { BattleshipTypes } from './types.ts';

export const FLEETS_KEPT = 20;

/** Keeps the fleets themselves, so that what is read into them can change with no migration. */
export const learner: Learner<BattleshipTypes> = {
  schema: v.object({ games: v.array(v.object({ fleet: v.string(), touching: v.boolean() })) }),

  learn(memory = { games: [] }, { fleet, touching, rivalFleet }) {
    // Until the game is over the fleet is a secret, and the game may yet be resumed.
    if (!fleet || !rivalFleet) return memory;
    return {
      games: [...memory.games, { fleet: formatFleet(fleet), touching }].slice(-FLEETS_KEPT),
    };
  },
};

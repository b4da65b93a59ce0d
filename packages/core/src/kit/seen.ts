import * as v from 'valibot';
import type { GameTypes } from './game.ts';
import type { Learner } from './module.ts';

/** The questions or words that a player has met, the longest ago first. */
export interface Seen {
  readonly seen: readonly string[];
}

export function seenLearner<T extends GameTypes & { memory: Seen }>(
  shownIn: (view: T['view'], deal?: T['deal']) => readonly string[],
): Learner<T> {
  return {
    schema: v.object({ seen: v.array(v.string()) }),
    learn(memory, view, deal) {
      const shown = new Set(shownIn(view, deal));
      return { seen: [...(memory?.seen ?? []).filter((key) => !shown.has(key)), ...shown] };
    },
  };
}

/** Splits a stock into what is new to a player and the rest, which comes longest ago first. */
export function splitBySeen<T>(
  stock: readonly T[],
  keyOf: (item: T) => string,
  memory: Seen | undefined,
): { fresh: T[]; stale: T[] } {
  const ages = new Map(memory?.seen.map((key, age) => [key, age]));
  const ageOf = (item: T): number => ages.get(keyOf(item)) ?? -1;
  return {
    fresh: stock.filter((item) => ageOf(item) < 0),
    stale: stock.filter((item) => ageOf(item) >= 0).sort((a, b) => ageOf(a) - ageOf(b)),
  };
}

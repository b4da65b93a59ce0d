import { type Checked, checked, type Problem, problem } from '../kit/result.ts';

export const TOP_LEVEL = 100;
const VETERAN_LEVEL = 50;

/** All that is kept of a player's age. */
export type AgeBand = '12-20' | 'over-20';
export type LevelProblem = Problem<'level-range'>;

export interface WorldPolicy {
  /** Gives veterans over 20 a World 6. The original table has 5 there, which may be a slip. */
  readonly sixthWorld?: boolean;
}

/** Checks the level that someone says they have reached: a whole number from 1 to 100. */
export function checkLevel(given: string | number): Checked<number, LevelProblem> {
  const level = /^\d+$/.test(String(given).trim()) ? Number(given) : 0;
  return checked(level, level >= 1 && level <= TOP_LEVEL ? [] : [problem('level-range', {})]);
}

export function ageBandOf(age: number): AgeBand {
  return age <= 20 ? '12-20' : 'over-20';
}

/** `reached` is the level of someone who has played before, and `null` for a new player. */
export function startingLevel(age: number, reached: number | null): number {
  if (reached === null) return age < 16 ? 2 : 1;
  return age < 16 ? reached : Math.min(reached + 2, TOP_LEVEL);
}

export function worldOf(
  { ageBand, hasPlayed, level }: { ageBand: AgeBand; hasPlayed: boolean; level: number },
  { sixthWorld = false }: WorldPolicy = {},
): number {
  const worlds = {
    '12-20': { newcomer: 1, seasoned: 2, veteran: 3 },
    'over-20': { newcomer: 4, seasoned: 5, veteran: sixthWorld ? 6 : 5 },
  }[ageBand];
  if (!hasPlayed) return worlds.newcomer;
  return level < VETERAN_LEVEL ? worlds.seasoned : worlds.veteran;
}

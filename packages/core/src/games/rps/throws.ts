import type { Localised } from '../../kit/messages.ts';
import type { Throw, Variant } from './types.ts';

export const THROWS: Readonly<Record<Variant, readonly Throw[]>> = {
  classic: ['rock', 'paper', 'scissors'],
  'lizard-spock': ['rock', 'paper', 'scissors', 'lizard', 'spock'],
};

/** What each throw does to the two that it beats. */
export const VERBS: Readonly<Record<Throw, Partial<Record<Throw, Localised>>>> = {
  rock: { scissors: { es: 'aplasta', en: 'crushes' }, lizard: { es: 'aplasta', en: 'crushes' } },
  paper: { rock: { es: 'envuelve', en: 'covers' }, spock: { es: 'refuta', en: 'disproves' } },
  scissors: { paper: { es: 'corta', en: 'cut' }, lizard: { es: 'decapita', en: 'decapitate' } },
  lizard: { spock: { es: 'envenena', en: 'poisons' }, paper: { es: 'devora', en: 'eats' } },
  spock: { scissors: { es: 'aplasta', en: 'smashes' }, rock: { es: 'vaporiza', en: 'vaporises' } },
};

/** Whether the first throw wins against the second. */
export function beats(winner: Throw, loser: Throw): boolean {
  return loser in VERBS[winner];
}

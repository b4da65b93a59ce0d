import { type Localised, localise } from '../kit/messages.ts';
import type { Options } from '../kit/options.ts';
import { checkGuestName } from '../players/alias.ts';
import { explainPlayerProblem } from '../players/messages.ts';
import type { NamedPlayer } from '../players/player.ts';
import { sameIgnoringCase } from '../players/typed.ts';
import { nameMessages } from './name-messages.ts';

export function nameLabel(field: 'playerName' | 'rivalName'): Localised {
  return localise((language) => nameMessages[language][field]);
}

/** A name as it is stored. Nothing, if it was left blank or cannot be used. */
export function typedName(value: unknown): string | undefined {
  const name = typeof value === 'string' ? checkGuestName(value) : undefined;
  return name?.ok ? name.value : undefined;
}

/** Why a typed name cannot be used. One that is a player's would pass for them, and keep nothing. */
export function nameConflict(
  names: Options,
  players: readonly NamedPlayer[],
): Localised | undefined {
  for (const [field, typed] of Object.entries(names)) {
    if (typeof typed !== 'string' || typed.trim() === '') continue;
    const name = checkGuestName(typed);
    if (!name.ok)
      return localise((language) =>
        name.problems.map((problem) => explainPlayerProblem(problem, language)).join(' '),
      );
    const namesake = players.find(({ alias }) => sameIgnoringCase(alias, name.value));
    const advice = field === 'rivalName' ? 'chooseAsRival' : 'chooseAsPlayer';
    if (namesake) return localise((language) => nameMessages[language][advice](namesake.alias));
  }
  return undefined;
}

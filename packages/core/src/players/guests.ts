import type { Problem } from '../kit/result.ts';
import type { Guest, NamedPlayer, Player } from './player.ts';
import { sameIgnoringCase } from './typed.ts';

/** Why a new player could not take over a guest's games, or may not without saying so. */
export type TransferProblem =
  Problem<'guest-exists', { name: string }> | Problem<'not-a-guest', { name: string }>;

/** The guest of this name, in any letter case. Where a restore has left several, `preferred` first. */
export function guestNamed(
  players: readonly NamedPlayer[],
  name: string,
  preferred?: Player | null,
): Guest | undefined {
  const guests = players
    .filter((player) => player.kind === 'guest')
    .filter(({ alias }) => sameIgnoringCase(alias, name));
  return (
    guests.find(({ id }) => id === preferred?.id) ??
    guests.find(({ alias }) => alias === name) ??
    guests[0]
  );
}

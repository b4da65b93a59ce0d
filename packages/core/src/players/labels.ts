import type { Language } from '../kit/messages.ts';
import { labelMessages } from './label-messages.ts';
import type { NamedPlayer, Player } from './player.ts';
import { sameIgnoringCase } from './typed.ts';

/** What the arcade itself calls whoever has no name, in either language. */
const RESERVED =
  /^(guest|invitad[oa]|you|t[uú]|(the )?computer|(la )?m[aá]quina|another person|otra persona|(player|jugador) \d)$/i;

/**
 * A player's name, as it is shown among these players. One that could be taken for someone else's
 * has the CDIA after it, or says that it is a guest's.
 */
export function playerLabel(
  player: Player,
  players: readonly NamedPlayer[],
  language: Language,
): string {
  const text = labelMessages[language];
  const { id, alias } = player;
  if (alias === null) return text.unnamed;
  const namesakes = players.filter((other) => sameIgnoringCase(other.alias, alias));
  if (!RESERVED.test(alias) && namesakes.every((other) => other.id === id)) return alias;
  const cdiaOf = (each: Player): string => (each.kind === 'registered' ? each.cdia : '');
  // A restore can keep apart two people who have everything in common.
  const twins = namesakes.filter((other) => sameIgnoringCase(cdiaOf(other), cdiaOf(player)));
  const place = twins.length > 1 ? ` ${twins.findIndex((other) => other.id === id) + 1}` : '';
  return `${alias} (${cdiaOf(player) || text.namedGuest}${place})`;
}

import type { Arcade } from '../arcade.ts';
import type { Language } from '../kit/messages.ts';
import { isBegun } from '../match/record.ts';
import { quizSeatsIn } from '../storage/quiz-seat.ts';
import { isUnfinished, seatsIn } from '../storage/seat.ts';
import { checkGuestName } from './alias.ts';
import { guestNamed } from './guests.ts';
import { offerMessages } from './offer-messages.ts';
import type { AnyGuest, Player } from './player.ts';
import { sameIgnoringCase } from './typed.ts';

/** A guest whose games a new player may be asked to take over. */
export interface GuestOffer {
  readonly guest: AnyGuest;
  /** Finished or begun, here or online. Quizzes count too. */
  readonly games: number;
  /** Whether this guest is the one playing, so that the usual answer is yes. If not, it is no. */
  readonly isPlaying: boolean;
}

async function offerOf(
  { gameStore, storage }: Arcade,
  guest: AnyGuest,
  playing: Player,
): Promise<GuestOffer> {
  const begun = (await gameStore.unfinished(guest.id)).filter(isBegun);
  const seats = await seatsIn(storage).readAll();
  const online = seats.filter((seat) => seat.player === guest.id && isUnfinished(seat));
  const quizSeats = await quizSeatsIn(storage).readAll();
  const quizzes = quizSeats.filter(({ player, token }) => player === guest.id && token !== null);
  const finished = await gameStore.history(guest.id);
  const games = begun.length + online.length + quizzes.length + finished.length;
  return { guest, games, isPlaying: guest.id === playing.id };
}

/**
 * What to ask someone who registers under this alias, in order and until they say yes: whether they
 * are the guest of that name, and whether the games of the guest who is playing are theirs.
 */
export async function offersOnRegistering(
  arcade: Arcade,
  playing: Player,
  alias: string,
): Promise<GuestOffer[]> {
  const namesake = guestNamed(await arcade.roster.all(), alias, playing);
  const other = namesake && namesake.id !== playing.id ? namesake : undefined;
  const offers = other ? [await offerOf(arcade, other, playing)] : [];
  if (playing.kind !== 'guest') return offers;
  const own = await offerOf(arcade, playing, playing);
  return own.games > 0 ? [...offers, own] : offers;
}

/**
 * What to ask someone who adds a guest: whether they are the guest who has that name already, or
 * else whether the unnamed guest's games are theirs.
 */
export async function offerOnNaming(
  arcade: Arcade,
  playing: Player,
  typed: string,
): Promise<GuestOffer | undefined> {
  const name = checkGuestName(typed);
  if (!name.ok) return undefined;
  const players = await arcade.roster.all();
  const namesake = guestNamed(players, name.value, playing);
  // Whoever adds a guest may be a newcomer, even if the guest of that name is still chosen.
  if (namesake) return { ...(await offerOf(arcade, namesake, playing)), isPlaying: false };
  if (playing.alias !== null || players.some(({ alias }) => sameIgnoringCase(alias, name.value)))
    return undefined;
  const own = await offerOf(arcade, playing, playing);
  return own.games > 0 ? own : undefined;
}

/** An offer as a question, with its two answers. */
export function describeOffer(
  { guest: { alias }, games, isPlaying }: GuestOffer,
  language: Language,
): Readonly<Record<'title' | 'question' | 'yes' | 'no', string>> {
  const { own, other } = offerMessages[language];
  return isPlaying || alias === null
    ? { ...own, question: own.question(alias, games) }
    : { ...other, question: other.question(alias, games) };
}

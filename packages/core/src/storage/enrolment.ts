// Adds players to the roster. Every function here needs the lock.
import type { CalendarDate } from '../kit/calendar.ts';
import { type Checked, ok, problem } from '../kit/result.ts';
import { checkGuestName, type GuestNameProblem } from '../players/alias.ts';
import { guestNamed, type TransferProblem } from '../players/guests.ts';
import type { AnyGuest, NamedPlayer, RegisteredPlayer } from '../players/player.ts';
import {
  checkRegistration,
  type RegistrationForm,
  type RegistrationPolicy,
  type RegistrationProblem,
} from '../players/registration.ts';
import { sameIgnoringCase } from '../players/typed.ts';
import { documentsIn } from './collections.ts';
import type { Storage } from './documents.ts';
import type { GameStore } from './game-store.ts';
import { replaceNamedGuest, replaceUnnamedGuest } from './guest-transfer.ts';
import type { Settings } from './settings.ts';

export { finishTransfer } from './guest-transfer.ts';

export interface RosterParts {
  readonly gameStore: GameStore;
  readonly settings: Settings;
  newId(): string;
  today(): CalendarDate;
}

export type GuestAdded = Checked<NamedPlayer, GuestNameProblem | TransferProblem>;
export type Registered = Checked<
  { player: RegisteredPlayer; age: number },
  RegistrationProblem | TransferProblem
>;

function refuseFor(
  code: TransferProblem['code'],
  { alias }: NamedPlayer,
): Checked<never, TransferProblem> {
  return { ok: false, problems: [{ code, params: { name: alias } }] };
}

/** Stores a new player, with all that the guest `from` has. */
async function storePlayer<P extends NamedPlayer>(
  storage: Storage,
  parts: RosterParts,
  withId: (id: string) => P,
  from: AnyGuest | null,
): Promise<Checked<P, TransferProblem>> {
  const players = documentsIn(storage, 'players');
  const player = withId(from?.alias ? from.id : parts.newId());
  if (!from) {
    await parts.gameStore.welcome(player.id);
    await players.write(player);
  } else if (from.alias === null) {
    await replaceUnnamedGuest(storage, player);
  } else {
    // Another window may have removed or registered this guest since the question was asked.
    if ((await players.read(from.id))?.kind !== 'guest') return refuseFor('not-a-guest', from);
    await replaceNamedGuest(storage, player);
  }
  return ok(player);
}

export async function addGuest(
  storage: Storage,
  parts: RosterParts,
  typed: string,
  from: AnyGuest | null,
): Promise<GuestAdded> {
  const name = checkGuestName(typed);
  if (!name.ok) return name;
  const alias = name.value;
  const players = await documentsIn(storage, 'players').readAll();
  const known = guestNamed(players, alias, from);
  if (known)
    return (from ? from.id === known.id : known.alias === alias)
      ? ok(known)
      : refuseFor('guest-exists', known);
  if (players.some((player) => sameIgnoringCase(player.alias, alias)))
    return { ok: false, problems: [problem('name-taken', {})] };
  return storePlayer(storage, parts, (id) => ({ kind: 'guest', id, alias }), from);
}

export async function registerPlayer(
  storage: Storage,
  parts: RosterParts,
  form: RegistrationForm,
  policy: RegistrationPolicy,
  from: AnyGuest | null | undefined,
): Promise<Registered> {
  const players = await documentsIn(storage, 'players').readAll();
  const taken = players.flatMap((player) => (player.kind === 'registered' ? player.cdia : []));
  const registration = checkRegistration(form, parts.today(), { ...policy, taken });
  if (!registration.ok) return registration;

  const { age, ...details } = registration.value;
  const current = (await parts.settings.read()).player;
  const playing = players.find(({ id }) => id === current);
  const namesake = from === undefined ? guestNamed(players, details.alias, playing) : undefined;
  if (namesake && namesake !== playing) return refuseFor('guest-exists', namesake);
  const sixthWorld = policy.sixthWorld ?? false;
  const stored = await storePlayer(
    storage,
    parts,
    (id): RegisteredPlayer => ({ kind: 'registered', id, ...details, sixthWorld }),
    from ?? namesake ?? null,
  );
  return stored.ok ? ok({ player: stored.value, age }) : stored;
}

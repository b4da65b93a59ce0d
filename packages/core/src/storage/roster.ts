import { type CalendarDate } from '../kit/calendar.ts';
import { at } from '../kit/lists.ts';
import { type Checked, ok, problem, refuse, type Result } from '../kit/result.ts';
import { checkGuestName, type GuestNameProblem } from '../players/alias.ts';
import {
  ANONYMOUS,
  type NamedPlayer,
  type Player,
  type RegisteredPlayer,
} from '../players/player.ts';
import type {
  RegistrationForm,
  RegistrationPolicy,
  RegistrationProblem,
} from '../players/registration.ts';
import type { LookupProblem } from '../players/messages.ts';
import { sameIgnoringCase } from '../players/typed.ts';
import type { Documents, Storage } from './documents.ts';
import type { GameStore } from './game-store.ts';
import type { Settings } from './settings.ts';
import { documentsIn } from './collections.ts';

interface RosterParts {
  readonly gameStore: GameStore;
  readonly settings: Settings;
  newId(): string;
  today(): CalendarDate;
}

/** The people who play on this device: registered players and named guests. */
export class Roster {
  readonly #storage: Storage;
  readonly #parts: RosterParts;
  readonly #players: Documents<NamedPlayer>;

  constructor(storage: Storage, parts: RosterParts) {
    this.#storage = storage;
    this.#parts = parts;
    this.#players = documentsIn(storage, 'players');
  }

  /** In the order in which they joined. */
  all(): Promise<NamedPlayer[]> {
    return this.#players.readAll();
  }

  async registered(): Promise<RegisteredPlayer[]> {
    return (await this.all()).filter((player) => player.kind === 'registered');
  }

  /** The player last chosen, or else the guest without a name. */
  async current(): Promise<Player> {
    const { player } = await this.#parts.settings.read();
    return (player === null ? undefined : await this.#players.read(player)) ?? ANONYMOUS;
  }

  choose(player: Player): Promise<void> {
    return this.#parts.settings.update({ player: player.alias === null ? null : player.id });
  }

  /** A player by CDIA or alias, in any letter case. */
  async find(name: string): Promise<Result<NamedPlayer, LookupProblem>> {
    const players = await this.all();
    const owner = players.find(
      (player) => player.kind === 'registered' && sameIgnoringCase(player.cdia, name),
    );
    const found = owner ? [owner] : players.filter(({ alias }) => sameIgnoringCase(alias, name));
    if (found.length === 1) return ok(at(found, 0));
    return found.length === 0
      ? refuse('player-unknown', { name })
      : refuse('player-ambiguous', { name });
  }

  /** The guest of this name, added if they are new. */
  guest(typed: string): Promise<Checked<NamedPlayer, GuestNameProblem>> {
    return this.#storage.store.exclusive(async () => {
      const name = checkGuestName(typed);
      if (!name.ok) return name;
      const known = (await this.all()).find(({ alias }) => sameIgnoringCase(alias, name.value));
      if (known?.kind === 'registered') return { ok: false, problems: [problem('name-taken', {})] };
      return ok(
        known ?? (await this.#add({ kind: 'guest', id: this.#parts.newId(), alias: name.value })),
      );
    });
  }

  /**
   * Registers a player. A guest who registers under their own name keeps their games, as two
   * players of one name could not be told apart without a CDIA.
   */
  register(
    form: RegistrationForm,
    policy: Omit<RegistrationPolicy, 'taken'> = {},
  ): Promise<Checked<{ player: RegisteredPlayer; age: number }, RegistrationProblem>> {
    return this.#storage.store.exclusive(async () => {
      // Loaded here, as every page opens the roster and few register anyone.
      const { checkRegistration } = await import('../players/registration.ts');
      const players = await this.all();
      const taken = players.flatMap((player) => (player.kind === 'registered' ? player.cdia : []));
      const registration = checkRegistration(form, this.#parts.today(), { ...policy, taken });
      if (!registration.ok) return registration;

      const { age, ...details } = registration.value;
      const guest = players.find(
        ({ kind, alias }) => kind === 'guest' && sameIgnoringCase(alias, details.alias),
      );
      const id = guest?.id ?? this.#parts.newId();
      const player = {
        kind: 'registered',
        id,
        ...details,
        sixthWorld: policy.sixthWorld ?? false,
      } as const;
      await (guest ? this.#players.write(player) : this.#add(player));
      return ok({ player, age });
    });
  }

  /** Removes a player with their games. One shared with another player stays, without the name. */
  async remove({ id }: NamedPlayer): Promise<void> {
    const { removePlayer } = await import('./removal.ts');
    await this.#storage.store.exclusive(() => removePlayer(this.#storage, id));
  }

  async #add(player: NamedPlayer): Promise<NamedPlayer> {
    await this.#parts.gameStore.welcome(player.id);
    await this.#players.write(player);
    return player;
  }
}

import { at } from '../kit/lists.ts';
import { LANGUAGES } from '../kit/messages.ts';
import { ok, refuse, type Result } from '../kit/result.ts';
import { playerLabel } from '../players/labels.ts';
import type { LookupProblem } from '../players/messages.ts';
import {
  ANONYMOUS,
  type AnyGuest,
  type NamedPlayer,
  type Player,
  type RegisteredPlayer,
} from '../players/player.ts';
import type { RegistrationForm, RegistrationPolicy } from '../players/registration.ts';
import { sameIgnoringCase } from '../players/typed.ts';
import { documentsIn } from './collections.ts';
import type { Documents, Storage } from './documents.ts';
import type { GuestAdded, Registered, RosterParts } from './enrolment.ts';
import { TRANSFER } from './settings.ts';
import { StorageError } from './store.ts';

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
  async all(): Promise<NamedPlayer[]> {
    await this.#finishTransfer();
    return this.#players.readAll();
  }

  async registered(): Promise<RegisteredPlayer[]> {
    return (await this.all()).filter((player) => player.kind === 'registered');
  }

  /** The player last chosen, or else the guest without a name. */
  async current(): Promise<Player> {
    await this.#finishTransfer();
    const { player } = await this.#parts.settings.read();
    return (player === null ? undefined : await this.#players.read(player)) ?? ANONYMOUS;
  }

  choose(player: Player): Promise<void> {
    return this.#parts.settings.update({ player: player.alias === null ? null : player.id });
  }

  /** A player by CDIA, alias or `playerLabel`, in any letter case. */
  async find(name: string): Promise<Result<NamedPlayer, LookupProblem>> {
    const players = await this.all();
    const owner = players.find(
      (player) => player.kind === 'registered' && sameIgnoringCase(player.cdia, name),
    );
    const named = owner ? [owner] : players.filter(({ alias }) => sameIgnoringCase(alias, name));
    const labelled = (player: NamedPlayer): boolean =>
      LANGUAGES.some((language) => sameIgnoringCase(playerLabel(player, players, language), name));
    const found = named.length > 0 ? named : players.filter(labelled);
    if (found.length === 1) return ok(at(found, 0));
    return found.length === 0
      ? refuse('player-unknown', { name })
      : refuse('player-ambiguous', { name });
  }

  /**
   * The guest of exactly this name, added if they are new. A name that differs from a guest's only
   * in letter case is refused, unless `from` is that guest. A new guest takes over all that `from` has.
   */
  guest(typed: string, from: AnyGuest | null = null): Promise<GuestAdded> {
    return this.#enrol(({ addGuest }) => addGuest(this.#storage, this.#parts, typed, from));
  }

  /**
   * Registers a player, who takes over all that the guest `from` has, or with `null` starts afresh.
   * Without either, the current guest keeps their games under their own name, and the name of any
   * other guest is refused.
   */
  register(
    form: RegistrationForm,
    policy: Omit<RegistrationPolicy, 'taken'> = {},
    from?: AnyGuest | null,
  ): Promise<Registered> {
    return this.#enrol(({ registerPlayer }) =>
      registerPlayer(this.#storage, this.#parts, form, policy, from),
    );
  }

  /** Removes a player with their games. One shared with another player stays, without the name. */
  async remove({ id }: NamedPlayer): Promise<void> {
    const { removePlayer } = await import('./removal.ts');
    await this.#storage.store.exclusive(() => removePlayer(this.#storage, id));
  }

  /** Loaded on demand, as every page opens the roster and few add to it. */
  async #enrol<T>(work: (enrolment: typeof import('./enrolment.ts')) => Promise<T>): Promise<T> {
    const enrolment = await import('./enrolment.ts');
    return this.#storage.store.exclusive(async () => {
      await enrolment.finishTransfer(this.#storage);
      return work(enrolment);
    });
  }

  /** Goes on moving the unnamed guest's games to a new player, if a crash cut that off. */
  async #finishTransfer(): Promise<void> {
    const storage = this.#storage;
    if ((await storage.store.read('settings', TRANSFER)) === undefined) return;
    const { finishTransfer } = await import('./enrolment.ts');
    try {
      await storage.store.exclusive(() => finishTransfer(storage));
    } catch (error) {
      // The players can still be read from a store that cannot be written.
      if (!(error instanceof StorageError)) throw error;
      storage.notify(error.problem);
    }
  }
}

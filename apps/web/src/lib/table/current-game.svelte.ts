import type { Difficulty, GameId, GameInfo, Localised, StoredGame } from '@worldcraft/core';
import { ANONYMOUS } from '@worldcraft/core/players';
import { pushState, replaceState } from '$app/navigation';
import { resolve } from '$app/paths';
import { app } from '$lib/app.svelte.ts';
import { noteScreenChange } from '$lib/ui/press-guard.ts';
import { openAddress } from './address.ts';
import { tableTexts } from './messages.ts';
import type { Blocked, Opened, PackLink } from './opened.ts';
import { GameState } from './game-state.svelte.ts';
import { discardReplaced, newGame, playAgain, playerIdsOf, pruneUnbegun } from './opening.ts';
import type { Setup } from './setups.ts';

/** The address's `#pack=…`, or as much of it as a link that was cut short has left. */
function packHash(): string {
  return location.hash.startsWith('#p') ? location.hash : '';
}

function currentAddress(): string {
  return location.pathname + location.search + packHash();
}

/** The game on a game's page. It keeps the address naming that game, and follows the address. */
export class CurrentGame {
  state: GameState | undefined = $state.raw();
  blocked: Blocked | undefined = $state.raw();
  trouble: Localised | undefined = $state.raw();
  readonly #game: GameId;
  /** The game's name in the address, which may be an alias. */
  readonly #slug: string;
  /** The address of what is on show. */
  #address: string | undefined;
  /** As the game had them when it was opened. The store forgets a player who is removed. */
  #players: GameInfo['players'] = [];
  /** The link that was opened last. */
  #link: PackLink | undefined;
  #isOpening = false;
  #isClosed = false;

  constructor(game: GameId, slug: string) {
    this.#game = game;
    this.#slug = slug;
  }

  /** Opens the game that the address names, unless that is on show. */
  followAddress(): void {
    // Back may have led to another page, which is about to replace this one.
    const isHere = location.pathname.includes(`/play/${this.#slug}/`);
    if (isHere && currentAddress() !== this.#address) this.reopen();
  }

  reopen(): void {
    const [game, search, hash] = [this.#game, location.search, packHash()];
    void this.#open(async () =>
      hash
        ? (await import('./pack-address.ts')).openPackLink(game, search, hash)
        : openAddress(game, search),
    );
  }

  /** Starts a new game. It takes the place of one that nobody has moved in, in the history too. */
  start(setup?: Setup): void {
    const replaced =
      this.state?.isBegun === false && !this.state.snapshot.outcome && this.state.info;
    void this.#open(async () => {
      if (replaced) await discardReplaced(replaced.id);
      return { session: await newGame(this.#game, setup) };
    }, !replaced);
  }

  playAgain(finished: StoredGame, difficulty?: Difficulty): void {
    void this.#open(async () => ({ session: await playAgain(finished, difficulty) }), true);
  }

  retryMisses(finished: StoredGame): void {
    void this.#open(async () => ({ session: await app.arcade.retry(finished) }), true);
  }

  /** Stops the game if one of its players is gone or this tab's has no seat, and follows a new id. */
  checkGame(): void {
    const { state } = this;
    if (!state) return;
    const known = [ANONYMOUS, ...app.players].map(({ id }) => id);
    const { info } = state;
    const removed = this.#players.find(
      (player) => player.kind === 'person' && player.id !== null && !known.includes(player.id),
    );
    if (removed?.kind === 'person') this.blocked = { removed: removed.name ?? '' };
    else if (!playerIdsOf(info).includes(app.player.id)) this.blocked = { foreign: info };
    else {
      if (!this.#isOpening && currentAddress() === this.#address) this.#writeAddress(info);
      return;
    }
    this.state = undefined;
    void state.session.close();
    noteScreenChange({ unprompted: true });
  }

  close(): void {
    this.#isClosed = true;
    void this.state?.session.close();
  }

  /** `push` leaves the game on show in the history, for Back to return to. */
  async #open(open: () => Promise<Opened>, push = false): Promise<void> {
    if (this.#isOpening || this.#isClosed) return;
    this.#isOpening = true;
    const address = currentAddress();
    try {
      await this.state?.session.close();
      const opened = await open();
      // This comes after the game's first save, so a reload or Back finds whatever has been shown.
      await opened.session?.refresh();
      if (this.#isWanted(address)) this.#show(opened, push);
      else await opened.session?.close();
    } catch (error) {
      this.trouble = tableTexts.failed;
      throw error;
    } finally {
      this.#isOpening = false;
    }
    if (!this.#isWanted(address)) this.followAddress();
  }

  /** Back or a link may have been pressed while a game was being opened. */
  #isWanted(address: string): boolean {
    return !this.#isClosed && currentAddress() === address;
  }

  #show({ session, blocked, trouble, link }: Opened, push: boolean): void {
    if (!session && !blocked) return;
    this.state = session && new GameState(session);
    this.blocked = blocked;
    this.#link = link ?? this.#link;
    this.trouble = trouble;
    this.#address = currentAddress();
    noteScreenChange();
    if (!session) return;
    this.#players = session.info.players;
    this.#writeAddress(session.info, push);
    if (session.snapshot.log.length === 0) void pruneUnbegun(session.info.id);
  }

  /** A link stays in the address, which then works in another browser, or where nothing is stored. */
  #writeAddress({ id, pack }: GameInfo, push = false): void {
    const tail = this.#link && this.#link.unkept === pack?.unkept ? this.#link.tail : '';
    if (location.search + packHash() === `?game=${id}${tail}`) return;
    if (push) pushState(resolve(`/play/${this.#slug}/?game=${id}${tail}`), {});
    else replaceState(resolve(`/play/${this.#slug}/?game=${id}${tail}`), {});
    this.#address = currentAddress();
  }
}

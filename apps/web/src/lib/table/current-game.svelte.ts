import type { Difficulty, GameId, GameInfo, StoredGame } from '@worldcraft/core';
import { ANONYMOUS } from '@worldcraft/core/players';
import { pushState, replaceState } from '$app/navigation';
import { resolve } from '$app/paths';
import { app } from '$lib/app.svelte.ts';
import { noteScreenChange } from '$lib/ui/press-guard.ts';
import { openAddress } from './address.ts';
import type { Opened, Trouble } from './opened.ts';
import { GameState } from './game-state.svelte.ts';
import { discardReplaced, newGame, playAgain, playerIdsOf, pruneUnbegun } from './opening.ts';
import type { Setup } from './setups.ts';

/** Why a game is not shown: it is someone else's, or one of its players has been removed. */
export type Blocked = { readonly foreign: GameInfo } | { readonly removed: string };

function currentAddress(): string {
  return location.pathname + location.search;
}

/** The game on a game's page. It keeps the address naming that game, and follows the address. */
export class CurrentGame {
  state: GameState | undefined = $state.raw();
  blocked: Blocked | undefined = $state.raw();
  trouble: Trouble | undefined = $state();
  readonly #game: GameId;
  /** The game's name in the address, which may be an alias. */
  readonly #slug: string;
  /** The address of what is on show. */
  #address: string | undefined;
  /** As the game had them when it was opened. The store forgets a player who is removed. */
  #players: GameInfo['players'] = [];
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
    void this.#open(() => openAddress(this.#game, location.search));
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
      if (!this.#isOpening && currentAddress() === this.#address) this.#writeAddress(info.id);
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
      this.trouble = 'failed';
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

  #show({ session, foreign, trouble }: Opened, push: boolean): void {
    if (!session && !foreign) return;
    this.state = session && new GameState(session);
    this.blocked = foreign && { foreign };
    this.trouble = trouble;
    this.#address = currentAddress();
    noteScreenChange();
    if (!session) return;
    this.#players = session.info.players;
    this.#writeAddress(session.info.id, push);
    if (session.snapshot.log.length === 0) void pruneUnbegun(session.info.id);
  }

  #writeAddress(id: string, push = false): void {
    if (location.search === `?game=${id}`) return;
    if (push) pushState(resolve(`/play/${this.#slug}/?game=${id}`), {});
    else replaceState(resolve(`/play/${this.#slug}/?game=${id}`), {});
    this.#address = currentAddress();
  }
}

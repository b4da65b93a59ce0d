import * as v from 'valibot';
import type { GameId } from '../catalogue.ts';
import type { GameModule } from '../kit/module.ts';
import { problem } from '../kit/result.ts';
import { canDiscard, type GameRecord, idSchema, isBegun, seatOf } from '../match/record.ts';
import type { SaveDetails } from '../session/record-keeper.ts';
import { Accuracies } from './accuracies.ts';
import type { Documents, Storage } from './documents.ts';
import { inOrderOfEnding, playedBy, playerIds, type StoredGame, without } from './games.ts';
import { documentsIn, type StoredDeck } from './collections.ts';
import { StorageError } from './store.ts';
import { Summaries } from './summaries.ts';
import { RECENT_GAMES, type Summary, usableMemory } from './summary.ts';
import { laterId, puzzleIdOf, storedIdOf, withListedIds } from './tries.ts';

/** A new game learns from only this many of the latest unfinished ones, so that it starts as fast. */
const RECALLED_UNFINISHED = 100;

/** The stored games, and the summary that each player's add up to. */
export class GameStore {
  readonly accuracies: Accuracies;
  readonly #storage: Storage;
  readonly #newId: () => string;
  readonly #unfinished: Documents<GameRecord>;
  readonly #finished: Documents<GameRecord>;
  readonly #summaries: Summaries;
  /** The players who were on the roster at an earlier save. */
  readonly #met = new Set<string>();

  constructor(storage: Storage, newId: () => string) {
    this.#storage = storage;
    this.#newId = newId;
    this.accuracies = new Accuracies(storage);
    this.#unfinished = documentsIn(storage, 'unfinished');
    this.#finished = documentsIn(storage, 'finished');
    this.#summaries = new Summaries(storage);
  }

  /** Finished games in the order in which they ended: one player's, or everyone's. */
  async history(playerId?: string): Promise<StoredGame[]> {
    return withListedIds(inOrderOfEnding(playedBy(await this.#finished.readAll(), playerId)));
  }

  /** Games that can be resumed, the latest first: one player's, or everyone's. */
  async unfinished(playerId?: string): Promise<StoredGame[]> {
    return (await this.#stillOpen(playerId)).reverse();
  }

  /** The end of a player's `history`, the latest first. A short one is read without the rest. */
  async latestFinished(playerId: string, count: number): Promise<StoredGame[]> {
    if (count <= RECENT_GAMES) {
      const { latest, dailyForks } = await this.summary(playerId);
      const ids = latest.slice(-count).reverse();
      const records = await Promise.all(ids.map((id) => this.#finished.read(id)));
      const games = playedBy(
        records.filter((record) => record !== undefined),
        playerId,
      );
      // One may have been damaged since.
      if (games.length === ids.length)
        return games.map((game) =>
          game.id in dailyForks ? { ...game, id: laterId(game.id) } : game,
        );
    }
    return (await this.history(playerId)).slice(-count).reverse();
  }

  /** The first of a player's `unfinished` games in which someone has moved, read without the rest. */
  async latestBegun(playerId: string, count: number): Promise<StoredGame[]> {
    const games: StoredGame[] = [];
    for await (const batch of this.#unfinished.readBackwards()) {
      games.push(...(await this.#withoutEnded(playedBy(batch, playerId).filter(isBegun))));
      if (games.length >= count) break;
    }
    return games.slice(0, count);
  }

  /** A game by its id, finished or not. A `dailyId` finds the try that counts. */
  async find(id: string): Promise<StoredGame | undefined> {
    if (!v.is(idSchema, id)) return undefined;
    const listedId = await this.#summaries.resolveId(id);
    const finished = await this.#finished.read(storedIdOf(listedId));
    const record = finished ? { ...finished, id: listedId } : await this.#unfinished.read(id);
    return playedBy(record ? [record] : [])[0];
  }

  /** Throws an unfinished game away, if it `canDiscard`. It is no loss. */
  discard(id: string): Promise<void> {
    return this.#storage.store.exclusive(async () => {
      const record = await this.#unfinished.read(id);
      if (!record || canDiscard(record)) await this.#unfinished.remove(id);
      if (record?.deck) await (await import('./decks.ts')).removeUnusedDecks(this.#storage);
    });
  }

  summary(playerId: string): Promise<Summary> {
    return this.#summaries.read(playerId);
  }

  /** @internal What a game has learnt of a player, from their unfinished games too. */
  async memory(
    playerId: string,
    game: GameId,
    module: GameModule,
    except?: string,
  ): Promise<unknown> {
    if (!module.learner) return undefined;
    const { remembering } = await import('./update-summary.ts');
    let memory = usableMemory(module, (await this.summary(playerId)).memories[game]);
    for (const record of await this.#stillOpen(playerId, RECALLED_UNFINISHED)) {
      if (record.game !== game || record.id === except) continue;
      memory = remembering(module, memory, record, seatOf(record, playerId) ?? 0);
    }
    return memory;
  }

  /**
   * @internal A game with its options and deal as a replay reads them. An unfinished one that will not
   * replay is set aside.
   */
  async open(record: StoredGame, module: GameModule): Promise<StoredGame> {
    const documents = record.outcome ? this.#finished : this.#unfinished;
    if (record.rulesVersion > module.game.rulesVersion) throw documents.newer(record.id);
    const match = (await import('../match/match.ts')).Match.replay(module, record);
    if (match.ok && match.value.outcome?.join() === record.outcome?.join())
      return { ...record, options: match.value.options, deal: match.value.deal };
    throw new StorageError(await documents.setAside(record.id));
  }

  /**
   * @internal Stores a game, and gives what the store then holds: another window's copy, if that has
   * gone further. A game that went on unsaved, and another way, is kept beside it under a new id.
   */
  async save(
    played: StoredGame,
    details: SaveDetails & { deck?: StoredDeck },
  ): Promise<StoredGame> {
    const [{ reconcile }, decks] = await Promise.all([
      import('./reconcile.ts'),
      import('./decks.ts'),
    ]);
    return this.#storage.store.exclusive(async () => {
      const finished = await this.#finished.read(played.id);
      // A finish that failed at its last step left this copy behind.
      if (finished) await this.#unfinished.remove(played.id);
      const found = finished ?? (await this.#unfinished.read(played.id));
      const [stored] = playedBy(found ? [found] : []);
      const { action, record } = reconcile(played, stored, details.shown, details.checkpoint);
      const id = action === 'fork' ? this.#newId() : record.id;
      const kept = await this.#withoutRemoved({ ...record, id });
      if (action === 'keep') return kept;
      if (details.deck && kept.deck) await decks.keepDeck(this.#storage, details.deck);
      await (kept.outcome ? this.#finish(kept) : this.#unfinished.write(kept));
      if (stored?.deck && !kept.deck) await decks.removeUnusedDecks(this.#storage);
      if (action === 'fork') this.#storage.notify(problem('game-forked', {}));
      return kept;
    });
  }

  /** @internal Writes an empty summary, to avoid scanning the history. Needs the lock. */
  welcome(playerId: string): Promise<void> {
    return this.#summaries.writeBlank(playerId);
  }

  async #stillOpen(playerId: string | undefined, last?: number): Promise<StoredGame[]> {
    return this.#withoutEnded(playedBy(await this.#unfinished.readAll(last), playerId));
  }

  async #withoutEnded(records: readonly StoredGame[]): Promise<StoredGame[]> {
    const ended = await Promise.all(records.map((record) => this.#hasEnded(record)));
    return records.filter((_, index) => !ended[index]);
  }

  async #hasEnded(record: StoredGame): Promise<boolean> {
    // A crash while a game was being finished can leave it in both collections.
    if (await this.#finished.read(record.id)) return true;
    // A daily puzzle is over once any try at it is.
    const puzzleId = puzzleIdOf(record);
    return puzzleId !== null && Boolean((await this.find(puzzleId))?.outcome);
  }

  /** Keeps a game in hand from bringing back a player who has been removed in another window. */
  async #withoutRemoved(record: StoredGame): Promise<StoredGame> {
    const { store } = this.#storage;
    let rest = record;
    for (const id of playerIds(record)) {
      if ((await store.read('players', id)) !== undefined) this.#met.add(id);
      else if (this.#met.has(id) && !(await store.read('summaries', id))) rest = without(rest, id);
    }
    if (rest === record) return record;
    if (playerIds(rest).length === 0) throw new StorageError(problem('player-removed', {}));
    this.#storage.notify(problem('player-removed', {}));
    return rest;
  }

  #finish(record: StoredGame): Promise<void> {
    return this.#summaries.addGame(record, async () => {
      await this.#finished.write(record);
      await this.#unfinished.remove(record.id);
    });
  }
}

import * as v from 'valibot';
import type { GameId } from '../catalogue.ts';
import type { GameModule } from '../kit/module.ts';
import { problem } from '../kit/result.ts';
import type { Match } from '../match/match.ts';
import { canDiscard, type GameRecord, idSchema, RECORD_FORMAT, seatOf } from '../match/record.ts';
import { ANONYMOUS } from '../players/player.ts';
import { Accuracies } from './accuracies.ts';
import type { Documents, Storage } from './documents.ts';
import {
  continues,
  inOrderOfEnding,
  playedBy,
  playerIds,
  type StoredGame,
  without,
} from './games.ts';
import { documentsIn } from './collections.ts';
import { isStoreFull, StorageError } from './store.ts';
import { blankSummary, type Summary, usableMemory } from './summary.ts';

/** A new game learns from only this many of the latest unfinished ones, so that it starts as fast. */
const RECALLED_UNFINISHED = 100;

/** The stored games, and the summary that each player's add up to. */
export class GameStore {
  readonly accuracies: Accuracies;
  readonly #storage: Storage;
  readonly #newId: () => string;
  readonly #unfinished: Documents<GameRecord>;
  readonly #finished: Documents<GameRecord>;
  readonly #summaries: Documents<Summary>;
  /** The players who were on the roster at an earlier save. */
  readonly #met = new Set<string>();

  constructor(storage: Storage, newId: () => string) {
    this.#storage = storage;
    this.#newId = newId;
    this.accuracies = new Accuracies(storage);
    this.#unfinished = documentsIn(storage, 'unfinished');
    this.#finished = documentsIn(storage, 'finished');
    this.#summaries = documentsIn(storage, 'summaries');
  }

  /** Finished games in the order in which they ended: one player's, or everyone's. */
  async history(playerId?: string): Promise<StoredGame[]> {
    return inOrderOfEnding(playedBy(await this.#finished.readAll(), playerId));
  }

  /** Games that can be resumed, the latest first: one player's, or everyone's. */
  async unfinished(playerId?: string): Promise<StoredGame[]> {
    return (await this.#stillOpen(playerId)).reverse();
  }

  /** A game by its id, finished or not. */
  async find(id: string): Promise<StoredGame | undefined> {
    if (!v.is(idSchema, id)) return undefined;
    const record = (await this.#finished.read(id)) ?? (await this.#unfinished.read(id));
    return playedBy(record ? [record] : [])[0];
  }

  /** Throws an unfinished game away, if it `canDiscard`. It is no loss. */
  discard(id: string): Promise<void> {
    return this.#storage.store.exclusive(async () => {
      const record = await this.#unfinished.read(id);
      if (!record || canDiscard(record)) await this.#unfinished.remove(id);
    });
  }

  async summary(playerId: string): Promise<Summary> {
    const stored = await this.#summaries.read(playerId);
    if (stored) return stored;
    const { store } = this.#storage;
    if ((await store.keys('finished')).length === 0) return blankSummary(playerId);
    try {
      // Kept, so that the history is read once and not at every start.
      return await store.exclusive(async () => {
        const summary = await this.#summaryOf(playerId);
        // A window that was left open must not bring back the summary of a removed player.
        if (playerId === ANONYMOUS.id || (await store.read('players', playerId)) !== undefined)
          await this.#summaries.write(summary);
        return summary;
      });
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      return this.#summaryOf(playerId);
    }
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

  /** @internal Replays an unfinished game, and sets it aside if it will not replay. */
  async open(record: StoredGame, module: GameModule): Promise<Match> {
    if (record.rulesVersion > module.game.rulesVersion) throw this.#unfinished.newer(record.id);
    const match = (await import('../match/match.ts')).Match.replay(module, record);
    if (match.ok && !match.value.outcome && record.players.length === module.listing.seats)
      return match.value;
    throw new StorageError(await this.#unfinished.setAside(record.id));
  }

  /**
   * @internal Stores a game and returns its id. If the same game has gone another way in another
   * process, this one is kept beside it under a new id.
   */
  save(played: StoredGame): Promise<string> {
    return this.#storage.store.exclusive(async () => {
      const record = await this.#lessTheRemoved(played);
      if (!record) return played.id;
      const finished = await this.#finished.read(record.id);
      // A finish that failed at its last step left this copy behind.
      if (finished) await this.#unfinished.remove(record.id);
      const stored = finished ?? (await this.#unfinished.read(record.id));
      // Being behind on the same path is no fork: the store already has all of this game.
      if (stored && continues(stored, record)) return record.id;
      const forks = stored !== undefined && !continues(record, stored);
      const kept = {
        ...record,
        format: RECORD_FORMAT,
        id: forks ? this.#newId() : record.id,
      } as const;
      await (kept.outcome ? this.#finish(kept) : this.#unfinished.write(kept));
      if (forks) this.#storage.notify(problem('game-forked', {}));
      return kept.id;
    });
  }

  /** @internal Spares a new player the search of a history that cannot hold them. Needs the lock. */
  welcome(playerId: string): Promise<void> {
    return this.#summaries.write(blankSummary(playerId));
  }

  async #stillOpen(playerId: string | undefined, last?: number): Promise<StoredGame[]> {
    const records = playedBy(await this.#unfinished.readAll(last), playerId);
    // A crash while a game was being finished can leave it in both collections.
    const finished = await Promise.all(records.map(({ id }) => this.#finished.read(id)));
    return records.filter((_, index) => !finished[index]);
  }

  /** Keeps a game in hand from bringing back a player who has been removed in another window. */
  async #lessTheRemoved(record: StoredGame): Promise<StoredGame | undefined> {
    const { store } = this.#storage;
    let rest = record;
    for (const id of playerIds(record)) {
      if ((await store.read('players', id)) !== undefined) this.#met.add(id);
      else if (this.#met.has(id) && !(await store.read('summaries', id))) rest = without(rest, id);
    }
    return rest === record || playerIds(rest).length > 0 ? rest : undefined;
  }

  async #summaryOf(playerId: string): Promise<Summary> {
    const stored = await this.#summaries.read(playerId);
    if (stored) return stored;
    const { adding } = await import('./update-summary.ts');
    return adding(blankSummary(playerId), await this.history(playerId));
  }

  async #finish(record: StoredGame): Promise<void> {
    const { adding } = await import('./update-summary.ts');
    const summaries: Summary[] = [];
    for (const id of playerIds(record))
      summaries.push(await adding(await this.#summaryOf(id), [record]));
    // A missing summary is rebuilt, so a crash between these steps cannot leave a stale one.
    for (const { id } of summaries) await this.#summaries.remove(id);
    await this.#finished.write(record);
    await this.#unfinished.remove(record.id);
    try {
      for (const summary of summaries) await this.#summaries.write(summary);
    } catch (error) {
      // The result is safe, and must not be called unsaved for want of what can be rebuilt.
      if (!isStoreFull(error)) throw error;
    }
  }
}

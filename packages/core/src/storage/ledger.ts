import * as v from 'valibot';
import { type GameId, isGameId, loadGame } from '../catalogue.ts';
import type { GameModule } from '../kit/module.ts';
import { problem } from '../kit/result.ts';
import type { Match } from '../match/match.ts';
import {
  canDiscard,
  type GameRecord,
  idSchema,
  RECORD_FORMAT,
  recordSchema,
  seatOf,
} from '../match/record.ts';
import { Accuracies } from './accuracies.ts';
import { type DocumentKind, Documents, type Storage } from './documents.ts';
import { StorageError } from './store.ts';
import { blankSummary, type Summary, summaryKind, usableMemory } from './summary.ts';

export type StoredGame = GameRecord<GameId>;

function playerIds({ players }: GameRecord): string[] {
  return players.flatMap((player) => (player.kind === 'person' ? (player.id ?? []) : []));
}

function continues(record: GameRecord, earlier: GameRecord): boolean {
  return (
    JSON.stringify(record.entries.slice(0, earlier.entries.length)) ===
    JSON.stringify(earlier.entries)
  );
}

/** A record with an outcome belongs on one shelf, and one without on the other. */
function recordKind(shelf: 'unfinished' | 'finished'): DocumentKind<GameRecord> {
  const belongs = ({ outcome }: GameRecord): boolean =>
    (outcome === null) === (shelf === 'unfinished');
  return { shelf, format: RECORD_FORMAT, schema: v.pipe(recordSchema, v.check(belongs)) };
}

/** A game added by a later release is left alone. */
function playedBy(records: readonly GameRecord[], playerId: string | undefined): StoredGame[] {
  return records
    .filter((record): record is StoredGame => isGameId(record.game))
    .filter((record) => playerId === undefined || seatOf(record, playerId) !== undefined);
}

/** The stored games, and the summary that each player's add up to. */
export class Ledger {
  readonly accuracies: Accuracies;
  readonly #storage: Storage;
  readonly #newId: () => string;
  readonly #unfinished: Documents<GameRecord>;
  readonly #finished: Documents<GameRecord>;
  readonly #summaries: Documents<Summary>;

  constructor(storage: Storage, newId: () => string) {
    this.#storage = storage;
    this.#newId = newId;
    this.accuracies = new Accuracies(storage);
    this.#unfinished = new Documents(storage, recordKind('unfinished'));
    this.#finished = new Documents(storage, recordKind('finished'));
    this.#summaries = new Documents(storage, summaryKind);
  }

  /** Finished games in the order in which they ended: one player's, or everyone's. */
  async history(playerId?: string): Promise<StoredGame[]> {
    const endOf = ({ endedAt, startedAt }: GameRecord): number => Date.parse(endedAt ?? startedAt);
    return playedBy(await this.#finished.readAll(), playerId).sort((a, b) => endOf(a) - endOf(b));
  }

  /** Games that can be resumed, the latest first: one player's, or everyone's. */
  async unfinished(playerId?: string): Promise<StoredGame[]> {
    const open: StoredGame[] = [];
    for (const record of playedBy(await this.#unfinished.readAll(), playerId)) {
      // A crash while a game was being finished can leave it on both shelves.
      if (!(await this.#finished.read(record.id))) open.unshift(record);
    }
    return open;
  }

  /** A game by its id, finished or not. */
  async find(id: string): Promise<StoredGame | undefined> {
    if (!v.is(idSchema, id)) return undefined;
    const record = (await this.#finished.read(id)) ?? (await this.#unfinished.read(id));
    return playedBy(record ? [record] : [], undefined)[0];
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
    const { remembering } = await import('./summing.ts');
    let memory = usableMemory(module, (await this.summary(playerId)).memories[game]);
    for (const record of (await this.unfinished(playerId)).reverse()) {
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
  save(record: StoredGame): Promise<string> {
    return this.#storage.store.exclusive(async () => {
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

  /** @internal Removes a player's games, less those that another player shares. Needs the lock. */
  async forget(playerId: string): Promise<void> {
    await this.#summaries.remove(playerId);
    for (const shelf of [this.#unfinished, this.#finished]) {
      for (const record of playedBy(await shelf.readAll(), playerId)) {
        const players = record.players.map((player) =>
          player.kind === 'person' && player.id === playerId
            ? { ...player, id: null, name: null }
            : player,
        );
        const rest = { ...record, players };
        const shared = playerIds(rest).length > 0;
        if (!shared) await this.accuracies.forget(record.id);
        await (shared ? shelf.write(rest) : shelf.remove(record.id));
      }
    }
  }

  async #summaryOf(playerId: string): Promise<Summary> {
    const stored = await this.#summaries.read(playerId);
    if (stored) return stored;
    let summary = blankSummary(playerId);
    for (const record of await this.history(playerId))
      summary = await this.#adding(summary, record);
    return summary;
  }

  async #adding(summary: Summary, record: StoredGame): Promise<Summary> {
    const { summing } = await import('./summing.ts');
    return summing(summary, await loadGame(record.game), record, seatOf(record, summary.id) ?? 0);
  }

  async #finish(record: StoredGame): Promise<void> {
    const summaries: Summary[] = [];
    for (const id of playerIds(record))
      summaries.push(await this.#adding(await this.#summaryOf(id), record));
    // A missing summary is rebuilt, so a crash between these steps cannot leave a stale one.
    for (const { id } of summaries) await this.#summaries.remove(id);
    await this.#finished.write(record);
    for (const summary of summaries) await this.#summaries.write(summary);
    await this.#unfinished.remove(record.id);
  }
}

import { ANONYMOUS } from '../players/player.ts';
import { documentsIn } from './collections.ts';
import type { Documents, Storage } from './documents.ts';
import { playedBy, playerIds, type StoredGame } from './games.ts';
import { isStoreFull, StorageError } from './store.ts';
import { blankSummary, type Summary } from './summary.ts';
import { dailyPlayerOf, firstTries, puzzleIdOf } from './tries.ts';

/** Each player's summary, kept equal to what a rebuild from their finished games would give. */
export class Summaries {
  readonly #storage: Storage;
  readonly #documents: Documents<Summary>;

  constructor(storage: Storage) {
    this.#storage = storage;
    this.#documents = documentsIn(storage, 'summaries');
  }

  /** Takes the lock if the summary has to be rebuilt. */
  async read(playerId: string): Promise<Summary> {
    const stored = await this.#documents.read(playerId);
    if (stored) return stored;
    const { store } = this.#storage;
    if ((await store.keys('finished')).length === 0) return blankSummary(playerId);
    try {
      // Stored, so that the history is read once and not at every start.
      return await store.exclusive(async () => {
        const summary = (await this.#documents.read(playerId)) ?? (await this.#rebuild(playerId));
        // A window that was left open must not bring back the summary of a removed player.
        if (playerId === ANONYMOUS.id || (await store.read('players', playerId)) !== undefined)
          await this.#documents.write(summary);
        return summary;
      });
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      return this.#rebuild(playerId);
    }
  }

  /** Needs the lock. */
  writeBlank(playerId: string): Promise<void> {
    return this.#documents.write(blankSummary(playerId));
  }

  /** For a `dailyId`, the id of the try that counts. Any other id stays as it is. Takes no lock. */
  async resolveId(id: string): Promise<string> {
    const playerId = dailyPlayerOf(id);
    if (playerId === undefined) return id;
    const summary = await this.#documents.read(playerId);
    if (summary) return summary.dailyForks[id] ?? id;
    const counted = firstTries(await this.#readGames(playerId));
    return counted.find((game) => puzzleIdOf(game) === id)?.id ?? id;
  }

  /** Counts a game that has just ended, which `storeGame` stores. Needs the lock. */
  async addGame(record: StoredGame, storeGame: () => Promise<void>): Promise<void> {
    const { appendGame } = await import('./update-summary.ts');
    const summaries: Summary[] = [];
    for (const id of playerIds(record)) {
      const stored = await this.#documents.read(id);
      const appended = stored && (await appendGame(stored, record));
      summaries.push(appended ?? (await this.#rebuild(id, [record])));
    }
    // A missing summary is rebuilt, so a crash between these steps cannot leave a stale one.
    for (const { id } of summaries) await this.#documents.remove(id);
    await storeGame();
    try {
      for (const summary of summaries) await this.#documents.write(summary);
    } catch (error) {
      // The result is safe, and must not be called unsaved for want of what can be rebuilt.
      if (!isStoreFull(error)) throw error;
    }
  }

  async #readGames(playerId: string): Promise<StoredGame[]> {
    return playedBy(await documentsIn(this.#storage, 'finished').readAll(), playerId);
  }

  async #rebuild(playerId: string, unstored: readonly StoredGame[] = []): Promise<Summary> {
    const { buildSummary } = await import('./update-summary.ts');
    return buildSummary(playerId, [...(await this.#readGames(playerId)), ...unstored]);
  }
}

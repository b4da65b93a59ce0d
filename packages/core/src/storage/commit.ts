import type { Change, Store } from './store.ts';

/** Makes changes in order: as one batch, where the store can. Needs the lock. */
export async function commit(
  store: Store,
  changes: readonly Change[],
  onProgress?: (done: number) => void,
): Promise<void> {
  if (changes.length === 0) return;
  if (store.commit) return store.commit(changes, onProgress);
  for (const { collection, key, text } of changes)
    await (text === null ? store.remove(collection, key) : store.write(collection, key, text));
}

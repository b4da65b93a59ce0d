// Web Storage throws where it is blocked or full, even at being named. Nothing here does.

/** `local` outlives the tab, and `session` only a reload. */
export type StorageArea = 'local' | 'session';

function inArea<T>(area: StorageArea, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[`${area}Storage`]);
  } catch {
    return undefined;
  }
}

export function readItem(area: StorageArea, key: string): string | undefined {
  return inArea(area, (storage) => storage.getItem(key)) ?? undefined;
}

/** Gives `undefined` for text that is not JSON, too. */
export function readJson(area: StorageArea, key: string): unknown {
  return inArea(area, (storage): unknown => JSON.parse(storage.getItem(key) ?? ''));
}

/** Every key with its text. */
export function readItems(area: StorageArea): [key: string, text: string][] {
  return inArea(area, (storage) => Object.entries<string>(storage)) ?? [];
}

/** Says whether it was stored. */
export function writeItem(area: StorageArea, key: string, text: string): boolean {
  const isStored = inArea(area, (storage) => {
    storage.setItem(key, text);
    return true;
  });
  return isStored ?? false;
}

export function removeItem(area: StorageArea, key: string): void {
  inArea(area, (storage) => {
    storage.removeItem(key);
  });
}

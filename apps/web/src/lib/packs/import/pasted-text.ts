// What has been pasted is kept for as long as the tab, so that a reload does not lose it.
import { readItem, removeItem, writeItem } from '$lib/storage/web-storage.ts';

const KEY = 'worldcraft.pasted';

export function readPastedText(): string {
  return readItem('session', KEY) ?? '';
}

/** Says whether a reload will find it. The store may be blocked, or too small for it. */
export function writePastedText(text: string): boolean {
  removeItem('session', KEY);
  return text === '' || writeItem('session', KEY, text);
}

// A server's key is asked for once, and then opens both games and quizzes.
import { readItem, writeItem } from '$lib/storage/web-storage.ts';

const KEY = 'worldcraft.hostKey';

export function readHostKey(): string | undefined {
  return readItem('local', KEY);
}

export function writeHostKey(key: string): void {
  writeItem('local', KEY, key);
}

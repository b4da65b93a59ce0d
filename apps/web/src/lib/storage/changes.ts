import type { Change } from '@worldcraft/core';
import { BrowserStore } from './browser-store.ts';

/** A document that has been written or removed. */
export type StoreChange = Pick<Change, 'collection' | 'key'>;

let opened: BroadcastChannel | undefined;

/** A channel never hears its own messages, so each tab uses only one. */
function channel(): BroadcastChannel {
  return (opened ??= new BroadcastChannel('worldcraft'));
}

/** Tells of the changes that other tabs make, once they are stored. Returns a function that stops it. */
export function onStoreChange(listener: (changes: readonly StoreChange[]) => void): () => void {
  const hear = ({ data }: MessageEvent<StoreChange[]>): void => {
    listener(data);
  };
  channel().addEventListener('message', hear);
  return () => {
    channel().removeEventListener('message', hear);
  };
}

/** The browser's store, which announces each of its changes to the other tabs. */
export class AnnouncingStore extends BrowserStore {
  /** `write` and `remove` come through here too. */
  override async commit(
    changes: readonly Change[],
    onProgress?: (done: number) => void,
  ): Promise<void> {
    await super.commit(changes, onProgress);
    channel().postMessage(changes.map(({ collection, key }) => ({ collection, key })));
  }
}

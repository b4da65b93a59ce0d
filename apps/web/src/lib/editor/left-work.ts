import { StorageError } from '@worldcraft/core';
import type { Journal } from '@worldcraft/core/editor';
import { app } from '$lib/app.svelte.ts';
import { findJournals, removeJournal } from './journals.ts';

/** An editor that is running saves well within this time. One that was killed never says that it has left. */
const ABANDONED_MS = 5000;

/** Work that the store still does not take. */
export interface UnsavedPack {
  readonly id: string;
  readonly name: string;
}

function isLeftUnsaved({ isSaved, isLeft, time }: Journal): boolean {
  return !isSaved && (isLeft || Date.now() - time > ABANDONED_MS);
}

/** Stores the work that editors were closed on, and gives what it could not. */
export async function saveLeftWork(): Promise<UnsavedPack[]> {
  const unsaved = new Map<string, UnsavedPack>();
  for (const { key } of findJournals().filter(({ journal }) => isLeftUnsaved(journal))) {
    const { recover } = await import('./opening.ts');
    const opened = await app.attempt(() =>
      recover((each, name) => name === key && isLeftUnsaved(each)),
    );
    if (!opened) continue;
    const { saver, work } = opened;
    const isSaved = app.keepsData && (await saver.save(work).catch(unlessBug));
    if (isSaved) removeJournal(key);
    else unsaved.set(saver.id, { id: saver.id, name: saver.name });
  }
  return [...unsaved.values()];
}

/** The site's own notice of a full store speaks of moves. */
function unlessBug(error: unknown): false {
  if (error instanceof StorageError) return false;
  throw error;
}

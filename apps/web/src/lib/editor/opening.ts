import { Converter, type Journal, PackSaver, type Work } from '@worldcraft/core/editor';
import { readWord } from '@worldcraft/core/games/hangman';
import { app } from '$lib/app.svelte.ts';
import { findJournals, type FoundJournal, removeJournal } from './journals.ts';
import { savingMessages } from './saving-messages.ts';

/** Work, and what saves it. */
export interface Opened {
  readonly saver: PackSaver;
  readonly work: Work;
  /** The journal that it came from. */
  readonly source?: FoundJournal;
}

export const converter = new Converter(readWord);

export function newSaver(): PackSaver {
  const { defaultNames } = savingMessages[app.language];
  return new PackSaver({ arcade: app.arcade, converter, defaultNames, isLasting: app.keepsData });
}

/** Opens the latest journal of those wanted that still has something to tell. */
export async function recover(
  isWanted: (journal: Journal, key: string) => boolean,
): Promise<Opened | undefined> {
  const found = findJournals().find(({ journal, key }) => isWanted(journal, key));
  if (!found) return undefined;
  const saver = newSaver();
  const work = await saver.recover(found.journal);
  // Its writer may still be at work, in another tab or on the page that has just been left.
  if (!found.isCurrent()) return recover(isWanted);
  if (work) return { saver, work, source: found };
  removeJournal(found.key);
  return recover((journal, key) => key !== found.key && isWanted(journal, key));
}

async function openById(id: string): Promise<Opened | undefined> {
  const isOwn = ({ patches }: Journal): boolean => patches.some((patch) => patch.id === id);
  const recovered =
    (await recover((journal) => isOwn(journal) && !journal.isSaved)) ?? (await recover(isOwn));
  if (recovered) return recovered;
  const saver = newSaver();
  const work = await saver.open(id);
  // Whoever opens a pack with skipped rows has most likely come to mend them.
  const at = Math.max(0, work?.rows.findIndex(({ held }) => held) ?? 0);
  return work && { saver, work: { ...work, at } };
}

/** Opens the pack that the editor's query names, if this device has it, or else begins one. */
export async function openAddress(search: string): Promise<Opened | undefined> {
  const query = new URLSearchParams(search);
  const wanted = query.get('pack');
  const { packStore } = app.arcade;
  if (wanted === null) {
    const others = (await app.attempt(() => packStore.all())) ?? [];
    const saver = newSaver();
    return {
      saver,
      work: saver.create(query.get('new') === 'words' ? 'words' : 'questions', others),
    };
  }
  return app.attempt(async () => {
    const opened = await openById(wanted);
    const named = opened ? undefined : await packStore.find(wanted);
    return named ? openById(named.id) : opened;
  });
}

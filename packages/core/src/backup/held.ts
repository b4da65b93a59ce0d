import type { Storage } from '../storage/documents.ts';
import { documentsIn } from '../storage/collections.ts';
import { type Contents, type Section, SECTIONS } from './format.ts';

/** All that a store holds of what a backup would. */
export async function heldIn(storage: Storage): Promise<Contents> {
  const sections: Partial<Record<Section, unknown>> = {};
  for (const section of SECTIONS) sections[section] = await documentsIn(storage, section).readAll();
  const held = sections as Contents;
  // A crash while a game was being finished can leave it in both collections.
  const finished = new Set(held.finished.map(({ id }) => id));
  return { ...held, unfinished: held.unfinished.filter(({ id }) => !finished.has(id)) };
}

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Shelf } from '@worldcraft/core';
import { unlessMissing } from './disk.ts';

export const DAMAGED = 'damaged';
export const SPARE = 'spare';

const DOCUMENT_NAME = /^([\w-]+)\.json$/;

/** Only these are ever searched, as the data folder may be one that holds other things too. */
export const SHELVES = Object.keys({
  settings: true,
  players: true,
  preferences: true,
  summaries: true,
  unfinished: true,
  finished: true,
  reviews: true,
  packs: true,
} satisfies Record<Shelf, true>) as Shelf[];

/** `root` is the data folder, or its folder of spares, which is laid out alike. */
export function pathOf(root: string, shelf: Shelf, key: string): string {
  return join(root, shelf, `${key}.json`);
}

export function keysOn(root: string, shelf: Shelf): string[] {
  const names = unlessMissing(() => readdirSync(join(root, shelf))) ?? [];
  return names.flatMap((name) => DOCUMENT_NAME.exec(name)?.[1] ?? []);
}

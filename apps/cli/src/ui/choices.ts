import { fold } from '@worldcraft/core';
import type { Item } from '../dialog.ts';

export function keyOf(item: Item<unknown>, index: number): string {
  return item.key ?? String(index + 1);
}

/** The item that typed text picks: by its key, by a name, or by the start of only its names. */
export function matchItem<I extends Item<unknown>>(
  items: readonly I[],
  typed: string,
): I | undefined {
  const wanted = fold(typed).replace(/^\//, '');
  if (wanted === '') return undefined;
  const namesOf = ({ label, names = [] }: I): string[] => [label, ...names].map(fold);
  const started = items.filter((item) => namesOf(item).some((name) => name.startsWith(wanted)));
  return (
    items.find((item, index) => keyOf(item, index) === wanted) ??
    items.find((item) => namesOf(item).includes(wanted)) ??
    (started.length === 1 ? started[0] : undefined)
  );
}

export const QUIT_NAMES = ['quit', 'exit', 'salir'];
export const YES_NAMES = ['yes', 'y', 'si', 's'];
export const NO_NAMES = ['no', 'n'];

import { nameOf } from '../search/space.ts';
import type { Marks, Row, Size } from '../types.ts';

/** The guess to make after each sequence of marks, as far as the endgame. */
type Tree = ReadonlyMap<string, string>;

/** Each file has entries such as `10.21=3456`: after the marks 1 0 and 2 1, guess 3456. */
const FILES: Readonly<Record<string, () => Promise<{ tree: string }>>> = {
  '4x6': () => import('./trees/4x6.ts'),
  '4x7': () => import('./trees/4x7.ts'),
  '4x10-no-repeats': () => import('./trees/4x10-no-repeats.ts'),
  '5x8': () => import('./trees/5x8.ts'),
};

const loaded = new Map<string, Tree>();

export function pathOf(marks: readonly Marks[]): string {
  return marks.map(({ blacks, whites }) => `${blacks}${whites}`).join('.');
}

async function treeOf(size: Size): Promise<Tree | undefined> {
  const name = nameOf(size);
  const file = loaded.has(name) ? undefined : await FILES[name]?.();
  const entries = file?.tree.split(' ').map((entry) => entry.split('=') as [string, string]);
  if (entries) loaded.set(name, new Map(entries));
  return loaded.get(name);
}

/** The stored guess after these rows, if the size has a tree and the rows have followed it. */
export async function storedGuess(size: Size, rows: readonly Row[]): Promise<string | undefined> {
  const tree = await treeOf(size);
  const after = (count: number): string | undefined => tree?.get(pathOf(rows.slice(0, count)));
  return rows.every(({ guess }, index) => guess === after(index)) ? after(rows.length) : undefined;
}

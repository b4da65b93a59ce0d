import { fold } from '@worldcraft/core';
import { notice } from '../drafts.ts';
import { sampleOf } from './cells.ts';
import { findHeader } from './header.ts';
import { rolesNamed } from './heading-roles.ts';
import type { Table } from './types.ts';

/** A sheet of questions with its key added from another sheet, whose rows share a column with it. */
export function withKeyFrom(table: Table, other: Table): Table | undefined {
  const header = findHeader(table.rows);
  const [top] = sampleOf(other.rows, 0, 1);
  if (!header || !top) return undefined;
  const roles = rolesNamed(header.cells);
  const names = header.cells.map(fold);
  const key = rolesNamed(top.cells).indexOf('key');
  const shared = top.cells.findIndex((cell) => cell !== '' && names.includes(fold(cell)));
  if (!roles.includes('option') || roles.includes('key') || key < 0 || shared < 0) return undefined;

  const pairs = other.rows.slice(top.row - 1).filter((cells) => cells[shared]);
  const keys = new Map(pairs.map((cells) => [fold(cells[shared] ?? ''), cells[key] ?? '']));
  if (keys.size < pairs.length) return undefined;
  const column = names.indexOf(fold(top.cells[shared] ?? ''));
  const rows = table.rows.map((cells) => [
    ...header.cells.map((_, each) => cells[each] ?? ''),
    keys.get(fold(cells[column] ?? '')) ?? '',
  ]);
  const notices = [...(table.notices ?? []), notice(header.row, 'key-from-sheet', other.name)];
  return { ...table, rows, notices };
}

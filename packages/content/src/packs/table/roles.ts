import { placesWhere } from '../counting.ts';
import type { ColumnRole } from '../types.ts';
import type { KnownRoles } from './types.ts';

export function columnsWith<Role>(roles: readonly Role[], role: NoInfer<Role>): number[] {
  return placesWhere(roles, (each) => each === role);
}

/** Whether roles give both options and the right one among them. */
export function areComplete(roles: KnownRoles): boolean {
  const hasOptions = columnsWith(roles, 'option').length > 1 || roles.includes('options');
  return (
    (hasOptions && roles.includes('key')) || (roles.includes('right') && roles.includes('wrong'))
  );
}

/** The roles of a table's columns, while they are being worked out. */
export class Roles<Role = ColumnRole> {
  readonly list: (Role | undefined)[];

  constructor(known: readonly (Role | undefined)[], width = 0) {
    this.list = Array.from({ length: Math.max(known.length, width) }, (_, at) => known[at]);
  }

  has(role: Role): boolean {
    return this.list.includes(role);
  }

  /** The columns that have a role or, for `undefined`, those that have none yet. */
  of(role: Role | undefined): number[] {
    return columnsWith(this.list, role);
  }

  give(columns: readonly number[] | number | undefined, role: Role | undefined): void {
    for (const column of [columns ?? []].flat()) this.list[column] = role;
  }
}

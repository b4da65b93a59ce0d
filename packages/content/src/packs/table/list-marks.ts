// What people write round the words of a list.
import { fold } from '@worldcraft/core';

/** A bullet, a number or a letter before an item of a list. */
export const LIST_MARK = /^(?:[-*•·◦▪–\uf0b7\uf0a7] ?|\d+(?:\.?-|[.)]| ) ?|[a-z][.)] )(?=\p{L})/iu;

const SIDE =
  /^(?:english|spanish|french|german|ingles|espanol|castellano|frances|aleman|front|back|anverso|reverso)$/;

/** A cell without the full stop or comma that closes it. A sentence keeps its own. */
export function wordIn(cell: string): string {
  return /^\S+(?: \S+){0,2}[.,;]$/.test(cell) ? cell.slice(0, -1) : cell;
}

/** Whether a heading names a side of a flashcard. */
export function namesSide(heading: string): boolean {
  return SIDE.test(fold(heading));
}

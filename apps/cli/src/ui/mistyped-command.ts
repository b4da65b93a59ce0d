import { fold } from '@worldcraft/core';
import leven from 'leven';
import { COMMANDS } from './slash.ts';

/** Two letters that change places are two edits. */
const MOST_EDITS = 2;

/** Whether a line is nearly a command, as `/hlep` is and `/home` is not. */
export function isMistypedCommand(line: string): boolean {
  const [, typed] = /^\/(\p{L}{4,12})$/u.exec(fold(line)) ?? [];
  if (typed === undefined) return false;
  return Object.values(COMMANDS)
    .flat()
    .some((name) => name.startsWith(typed.charAt(0)) && leven(typed, name) <= MOST_EDITS);
}

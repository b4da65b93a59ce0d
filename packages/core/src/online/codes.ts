import type { Random } from '../kit/random.ts';

/** No vowels, so that no code spells a word, and no two signs that look alike. */
const ALPHABET = 'BCDFGHJKMNPRSTVWXZ3479';
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** A room's code, or the code that moves a seat to another device. */
export function drawCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => random.pick(ALPHABET)).join('');
}

/** A typed code in upper case, without its spaces and hyphens. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}

/** A typed code as it is stored. Nothing, if no room could have it. */
export function readCode(typed: string): string | undefined {
  const code = tidyCode(typed);
  return CODE.test(code) ? code : undefined;
}

/** A room's code, and perhaps after it the code that moves one of its seats. */
export interface TypedCodes {
  readonly code: string;
  readonly transfer?: string;
}

/** Reads "BCD-FGH" or, for a seat that is being moved, "BCDFGH-JKMNPR". */
export function readCodes(typed: string): TypedCodes | undefined {
  const text = tidyCode(typed);
  const [code, transfer] = [text.slice(0, CODE_LENGTH), text.slice(CODE_LENGTH)];
  if (!CODE.test(code)) return undefined;
  if (transfer === '') return { code };
  return CODE.test(transfer) ? { code, transfer } : undefined;
}

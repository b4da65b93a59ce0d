// A question's optional values.
import { MOST_SECONDS } from '@worldcraft/core/questions';
import { notice } from './drafts.ts';
import type { PackNotice } from './types.ts';

/** A question is worth up to so many times the usual. */
const MOST_POINTS = 2;

const AMOUNT = /^(\d+)(?:[.,]0+)? ?(?:s|secs?|seg|seconds|segundos)?\.?$/i;

function readAmount(text: string, least: number, most: number): number | undefined {
  const value = Number(AMOUNT.exec(text)?.[1]);
  return value >= least && value <= most ? value : undefined;
}

export function readSeconds(text: string): number | undefined {
  return readAmount(text, 1, MOST_SECONDS);
}

export function readPoints(text: string): number | undefined {
  return readAmount(text, 0, MOST_POINTS);
}

type ValueReader = <T>(text: string, read: (text: string) => T | undefined) => T | undefined;

/** Reads a row's values. One that is written but cannot be read is left out, and added to its notices. */
export function valueReader(row: number, notices: PackNotice[]): ValueReader {
  return (text, read) => {
    const value = text === '' ? undefined : read(text);
    if (text !== '' && value === undefined) notices.push(notice(row, 'value-left-out', text));
    return value;
  };
}

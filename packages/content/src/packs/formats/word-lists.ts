// Spelling lists, as they are sent home: several to a page, each under or after its name.
import type { PackWord } from '@worldcraft/core';
import { count } from '../counting.ts';
import { type Draft, notice } from '../drafts.ts';
import { gatherWords } from '../gathering.ts';
import { LIST_MARK, wordIn } from '../table/list-marks.ts';
import { cleanLines } from '../text.ts';
import { MAX_ITEMS, type PackNotice, type Reading, refused } from '../types.ts';
import { hasTooMany } from './bulk.ts';

const LIST = String.raw`\b(?:week|lesson|unit|list|level|semana|lecci[oó]n|unidad|lista|nivel|tema|dictado)\b`;
const HEADING = new RegExp(String.raw`^${LIST} (?:#?\d|of )[^,;|\t]{0,60}$`, 'i');
const NAME = new RegExp(String.raw`${LIST}|\b(?:words|palabras)\b`, 'i');
const LABELLED = /^([^,;|\t]{1,80})(?::| [-–—]) ([^:]+)$/;
const WORD = /^[\p{L}'’-]+(?: [\p{L}'’-]+){0,2}$/u;
const LEAST_IN_A_LINE = 3;

interface ListLine {
  readonly row: number;
  readonly text: string;
  readonly name?: string;
  readonly words: readonly string[];
  readonly isBare?: boolean;
}

function lineOf(text: string, row: number): ListLine {
  const [, name, list = text] = LABELLED.exec(text) ?? [];
  const words = list.split(', ', MAX_ITEMS).map((word) => wordIn(word.replace(LIST_MARK, '')));
  // After a mere word, a list is its clue.
  const isListName = name === undefined || (name.includes(' ') && NAME.test(name));
  if (isListName && words.every((word) => WORD.test(word))) {
    if (words.length >= LEAST_IN_A_LINE) return { row, text, words, ...(name && { name }) };
    if (words.length === 1 && !name) return { row, text, words, isBare: !LIST_MARK.test(text) };
  }
  return { row, text, words: [] };
}

/** Among numbered words, or lines of them, a line of its own is a title or a remark. */
function linesOf(text: string): ListLine[] {
  const lines = text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? lineOf(cleanLines(line), index + 1) : []));
  const bare = count(lines, ({ isBare }) => isBare);
  const areRemarks = bare * 3 < lines.flatMap(({ words }) => words).length;
  return lines.map((line) => (line.isBare && areRemarks ? { ...line, words: [] } : line));
}

export function areWordLists(text: string): boolean {
  if (!NAME.test(text) || /\?$|\S\t/m.test(text)) return false;
  const lines = linesOf(text);
  const headings = count(lines, (line) => HEADING.test(line.text));
  const others = count(lines, ({ words }) => words.length === 0) - headings;
  const areNamed = headings > 1 || lines.some(({ name }) => name);
  return areNamed && lines.flatMap(({ words }) => words).length > 2 * others;
}

/** Each list's name is the category of its words. */
export function readWordLists(text: string): Reading {
  if (hasTooMany(text, /\p{L}$/mu)) return refused({ code: 'pack-too-many', params: {} });
  const drafts: Draft<PackWord>[] = [];
  const notices: PackNotice[] = [];
  let heading: string | null = null;
  for (const { row, text: line, name, words } of linesOf(text)) {
    if (drafts.length > MAX_ITEMS) break;
    if (words.length === 0) {
      const isHeading = HEADING.test(line) || line.endsWith(':');
      if (isHeading) heading = line.replace(/:$/, '');
      notices.push(notice(row, isHeading ? 'heading-as-category' : 'text-left-out', line));
    }
    for (const word of words)
      drafts.push({ row, item: { word, category: name ?? heading, clue: '' } });
  }
  return gatherWords(drafts, notices);
}

import { BLANK_WORD, type WordRow } from './rows.ts';

const BULLET = /^\s*(?:[-*•·–]\s+|\d+(?:[.)]-?\s*|\t))/;

/** What stands between a word and its clue in a written list. A hyphen within a word has no spaces. */
const BEFORE_CLUE = /: | [-–—=] /;

function cellsOf(line: string): string[][] {
  if (line.includes('\t')) return [line.split('\t')];
  const mark = BEFORE_CLUE.exec(line);
  if (mark) return [[line.slice(0, mark.index), line.slice(mark.index + mark[0].length)]];
  return line.split(/[,;]/).map((word) => [word]);
}

/**
 * The words of a pasted list: one a line, or set apart by commas. A clue may follow a colon or a
 * dash, and a spreadsheet's columns are the word, the clue and the category. It reads `most` lines.
 */
export function readWordList(text: string, usualCategory: string, most = Infinity): WordRow[] {
  return text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .slice(0, most)
    .flatMap((line) => cellsOf(line.replace(BULLET, '')))
    .map((cells) => cells.map((cell) => cell.trim()))
    .filter((cells) => cells.some(Boolean))
    .map(([word = '', clue = '', ...rest]) => ({
      ...BLANK_WORD,
      word: word.replace(/\.$/, ''),
      clue,
      category: rest.filter(Boolean).join(' ') || usualCategory,
    }));
}

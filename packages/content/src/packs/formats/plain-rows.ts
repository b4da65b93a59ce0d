// Rows that are not CSV: a Markdown table, lines in two halves, and a line for each cell.
import { most } from '../counting.ts';
import { readOptionLabel } from '../labels.ts';
import type { Rows } from '../table/types.ts';
import { asks } from '../text.ts';

/** The line under a Markdown table's header. */
export const MARKDOWN_RULE = /^ {0,8}\|? ?:?-{2,}:? ?\| ?:?-{2,}/m;

/** `word - meaning`, `word: meaning`, `word // meaning`, `word -> meaning` and `Question? Answer`. */
export const MIDDLES = [
  /(?<=\p{L}[\p{L}.)]) [-–—=] /u,
  /(?<=\p{L}): /u,
  /(?<=[\p{L}.?!)]) ?(?:[/#@*]{2,9}|::|[-=]>|→) ?/u,
  /(?<=\?) (?:[-–—=] )?(?![^?]{0,1000}\?)/,
];

function markdownCell(cell: string): string {
  return cell
    .trim()
    .replaceAll('\\|', '|')
    .replace(/^\*\*(.+)\*\*$/, '$1')
    .replace(/<br ?\/?>/g, '\n');
}

export function markdownRows(text: string): Rows {
  return text.split('\n').map((line) => {
    if (/^[|:\-\s]*$/.test(line)) return [];
    const inside = line.trim().replace(/^\||(?<!\\)\|$/g, '');
    return inside.split(/(?<!\\)\|/).map(markdownCell);
  });
}

export function halvedRows(text: string, middle: RegExp): Rows {
  return text.split('\n').map((line) => {
    const found = middle.exec(line);
    return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
  });
}

/** Each paragraph is a row, in the place of its first line, and each of its lines a cell. */
export function stackedRows(text: string): Rows {
  let open: string[] | undefined;
  return text.split('\n').map((line) => {
    if (line.trim() === '') open = undefined;
    else if (open) open.push(line);
    else return (open = [line]);
    return [];
  });
}

/** Such as `b) Lima` or `Answer: B`. */
function isLabelled(line: string): boolean {
  const text = line.replace(/^[^\p{L}(]{0,8}/u, '');
  return (
    readOptionLabel(text)?.place === 1 || /^(?:answer|respuesta|correct)[^:]{0,12}:/i.test(text)
  );
}

/** Whether a text's paragraphs are each a question with its answers below it, and no labels. */
export function isStacked(text: string): boolean {
  const paragraphs = stackedRows(text).filter((cells) => cells.length > 0);
  const isQuestion = ([first = '', ...rest]: readonly string[]): boolean =>
    asks(first.trim()) &&
    rest.length > 0 &&
    !rest.some((line) => asks(line.trim()) || isLabelled(line));
  return paragraphs.length > 1 && most(paragraphs, isQuestion);
}

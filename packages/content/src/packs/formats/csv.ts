// Text as a table: CSV and its kin, Anki's exports, Markdown, and lines in two halves.
import { markIfSpoilt, LOST } from '../damage.ts';
import { findHeader, isOwnHeader } from '../table/headers.ts';
import { likeliest } from '../table/read-table.ts';
import { MOST_ROWS, type Rows, SAMPLE_ROWS, type Table } from '../table/types.ts';
import { cleanLines } from '../text.ts';
import { splitCsv } from './csv-parser.ts';
import { withRowsSplit } from './joined-rows.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 30_000;

const ANKI_DELIMITERS: Readonly<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};

/** `word - meaning`, `word: meaning`, `word = meaning` and `Question? Answer`. */
const HALVES = [
  /(?<=\p{L}[\p{L}.)]) [-–—=] /u,
  /(?<=\p{L}): /u,
  /(?<=\?) (?:[-–—=] )?(?![^?]{0,1000}\?)/,
];

/** Whether a cell is really the rest of its row and part of another, between two stray quotes. */
function hasSwallowedRows(cell: string, delimiter: string): boolean {
  const end = cell.indexOf('\n');
  const [first = '', ...rest] = end < 0 ? [] : cell.slice(0, end).split(delimiter);
  // In a sentence a space follows each comma, and in a list no item ends as a question does.
  const isRow =
    /[?:.]$/.test(first) || (/^[A-F]$/.test(rest.at(-1) ?? '') && (rest[0]?.length ?? 0) > 1);
  return isRow && rest.filter((piece) => !piece.startsWith(' ')).length >= 3;
}

function tableOf(raw: Rows, delimiter?: string): Table {
  const mayBeStray = delimiter !== undefined && !isOwnHeader(raw[0] ?? []);
  const rows = raw.map((cells) =>
    cells.map((cell) =>
      mayBeStray && hasSwallowedRows(cell, delimiter)
        ? LOST['unclosed-quote'] + cleanLines(cell)
        : markIfSpoilt(cleanLines(cell)),
    ),
  );
  return withRowsSplit({ rows, source: 'text' });
}

function markdownRows(text: string): Rows {
  return text.split('\n').map((line) => {
    const row = line.trim();
    if (/^[|:\- ]*$/.test(row)) return [];
    return row
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) =>
        cell
          .trim()
          .replaceAll('\\|', '|')
          .replace(/^\*\*(.+)\*\*$/, '$1')
          .replace(/<br ?\/?>/g, '\n'),
      );
  });
}

function halvedRows(text: string, middle: RegExp): Rows {
  return text.split('\n').map((line) => {
    const found = middle.exec(line);
    return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
  });
}

/** Anki names its settings in lines such as `#separator:tab`, and may add columns of its own. */
async function ankiTable(text: string, settings: string): Promise<Table> {
  const setting = (name: string): string =>
    new RegExp(`^#${name}:(.*)`, 'm').exec(settings)?.[1]?.trim() ?? '';
  const delimiter =
    ANKI_DELIMITERS[setting('separator').toLowerCase()] ?? (setting('separator') || '\t');
  const own = ['guid', 'notetype', 'deck'].map((name) => Number(setting(`${name} column`)) - 1);
  const shown =
    setting('html') === 'true' ? (await import('./html.ts')).htmlToText : (cell: string) => cell;
  const rows = splitCsv(settings.replace(/.+/g, '') + text.slice(settings.length), delimiter).map(
    (cells) =>
      cells.filter((_, column) => !own.includes(column)).map((cell) => cleanLines(shown(cell))),
  );
  return { rows, source: 'flashcards' };
}

/** Text with `\n` line ends as a table, or nothing if it has too many rows. */
export async function textTable(text: string): Promise<Table | undefined> {
  const anki = /^(?:#(?:separator|html|tags|columns|notetype|deck|\w+ column):.*\n){1,20}/.exec(
    text,
  )?.[0];
  if (anki) return ankiTable(text, anki);
  const [line = '', named] = /^"?sep=([^"\n])"?[^\n]*(?:\n|$)/i.exec(text) ?? [];
  const body = text.slice(line.length);
  const sample = body.trimStart().slice(0, SAMPLE_LENGTH);
  if (
    /^ {0,8}\|? ?:?-{2,}:? ?\| ?:?-{2,}/m.test(sample) &&
    !findHeader(splitCsv(sample, ',', 1)) &&
    !findHeader(splitCsv(sample, ';', 1))
  )
    return tableOf(markdownRows(body));

  // A parser cannot pick the separator: `¿Cuánto es 1,5 + 1?;2,5;3,5` has as many of either.
  const present = named ? [named] : DELIMITERS.filter((delimiter) => sample.includes(delimiter));
  const ways = [
    ...(present.length > 0 ? present : [',']),
    ...(named ? [] : HALVES.filter((middle) => middle.test(sample))),
  ];
  const way =
    likeliest(ways, (each) =>
      typeof each === 'string'
        ? tableOf(splitCsv(sample, each, SAMPLE_ROWS), each)
        : tableOf(halvedRows(sample, each)),
    ) ?? ',';
  const rows = typeof way === 'string' ? splitCsv(body, way) : halvedRows(body, way);
  if (rows.filter((cells) => cells.some(Boolean)).length > MOST_ROWS) return undefined;
  return tableOf(rows, typeof way === 'string' ? way : undefined);
}

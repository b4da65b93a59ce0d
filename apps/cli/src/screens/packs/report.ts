import { graphemes, hang, type Line, span, wrap } from '@worldcraft/ascii-render';
import {
  describeColumnRole,
  explainPackNotice,
  explainPackProblem,
  letterOf,
  type ReadPack,
  type TableLayout,
} from '@worldcraft/content/packs';
import type { Language } from '@worldcraft/core';
import type { App } from '../../app.ts';
import { packMessages } from '../../messages/pack-messages.ts';
import { readingMessages } from '../../messages/reading-messages.ts';
import { definitions, heading, spaced } from '../prose.ts';

const MOST_RANGES = 20;
const MOST_ALIKE = 3;
const LONGEST_NAME = 20;

/** What was said of one row of a file. */
export interface RowNote {
  readonly row: number;
  readonly code: string;
  readonly message: string;
}

/** What reading a file left out or guessed, and how its table was taken. */
export type Report = Pick<ReadPack, 'skipped' | 'notices' | 'layout'>;

export function rowNotes(
  { skipped, notices }: Report,
  language: Language,
): Record<'skipped' | 'notices', RowNote[]> {
  const noteOf = ({ row, code }: Omit<RowNote, 'message'>, message: string): RowNote => ({
    row,
    code,
    message,
  });
  return {
    skipped: skipped.map((each) => noteOf(each, explainPackProblem(each, language))),
    notices: notices.map((each) => noteOf(each, explainPackNotice(each, language))),
  };
}

function groupBy(notes: readonly RowNote[], field: 'code' | 'message'): RowNote[][] {
  const groups = new Map<string, RowNote[]>();
  for (const note of notes) {
    const group = groups.get(note[field]) ?? [];
    group.push(note);
    groups.set(note[field], group);
  }
  return [...groups.values()];
}

/** "Row 4", or "Rows 2-9, 12". */
function rowsOf(notes: readonly RowNote[], language: Language): string {
  const rows = [...new Set(notes.map(({ row }) => row))].sort((a, b) => a - b);
  if (rows.length === 1) return packMessages[language].row(rows[0] ?? 0);
  const ranges: [first: number, last: number][] = [];
  for (const row of rows) {
    const last = ranges.at(-1);
    if (last?.[1] === row - 1) last[1] = row;
    else ranges.push([row, row]);
  }
  const text = readingMessages[language];
  const list = ranges
    .slice(0, MOST_RANGES)
    .map(([first, last]) => (first === last ? first : `${first}-${last}`));
  const rest = ranges.slice(MOST_RANGES).reduce((sum, [first, last]) => sum + last - first + 1, 0);
  return text.rows(list.join(', ') + (rest > 0 ? ` ${text.moreRows(rest)}` : ''));
}

/** Each message once, with its rows, and only the first few of those that differ in a detail. */
function noteLines(
  title: string,
  notes: readonly RowNote[],
  language: Language,
  width: number,
): Line[] {
  if (notes.length === 0) return [];
  const texts = groupBy(notes, 'code').flatMap((alike) => {
    const groups = groupBy(alike, 'message');
    const rest = groups.slice(MOST_ALIKE).flat().length;
    return [
      ...groups
        .slice(0, MOST_ALIKE)
        .map((group) => `${rowsOf(group, language)}: ${group[0]?.message ?? ''}`),
      ...(rest > 0 ? [readingMessages[language].moreAlike(rest)] : []),
    ];
  });
  return [
    [span(title, { tone: 'warning', bold: true })],
    ...texts.flatMap((text) => hang([span('- ')], text, width)),
  ];
}

/** What was guessed, and the rows that were skipped. */
export function reportLines({ language }: App, report: Report, width: number): Line[] {
  const { skipped, notices } = rowNotes(report, language);
  return spaced([
    noteLines(readingMessages[language].notices, notices, language, width),
    noteLines(packMessages[language].skipped(skipped.length), skipped, language, width),
  ]);
}

/** A column's letter, as in a spreadsheet, with its heading or else its first cell. */
export function columnName({ header, rows }: TableLayout, column: number): string {
  const cells = rows.filter(({ row }) => row >= header).map((each) => each.cells[column]);
  const text = graphemes(cells.find(Boolean) ?? '');
  const cut = text.length > LONGEST_NAME ? [...text.slice(0, LONGEST_NAME - 3), '...'] : text;
  return `${letterOf(column)}: ${cut.join('')}`;
}

/** How a table was taken, and the flag that would take it so. A plain list needs no such account. */
export function layoutLines({ language }: App, { layout }: Report, width: number): Line[] {
  if (!layout || (layout.columns.length < 2 && layout.sheets.length < 2)) return [];
  const text = readingMessages[language].layout;
  const { sheet, sheets, header, separator, columns } = layout;
  const facts = [
    sheet && sheets.length > 1 && text.sheet(sheet),
    text.header(header),
    separator && text.separator(separator.replaceAll('\n', '\\n')),
  ];
  const roles = columns.map(
    (role, column) => [columnName(layout, column), describeColumnRole(role, language)] as const,
  );
  return [
    heading(text.title),
    ...wrap(facts.filter(Boolean).join(' '), width),
    ...definitions(roles, width),
    ...wrap(text.change(columns.join()), width, { tone: 'muted' }),
  ];
}

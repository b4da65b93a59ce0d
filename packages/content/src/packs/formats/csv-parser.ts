import { parse } from '#csv-parse';

const LENIENT = {
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  skip_records_with_error: true,
};

/** Cuts CSV into cells as people write it: rows of any width, stray quotes, and spaces round cells. */
export function splitCsv(text: string, delimiter: string, most = -1): string[][] {
  const unread: unknown[] = [];
  const options = { ...LENIENT, delimiter, to: most, ltrim: !/\s/.test(delimiter) };
  const rows = parse(text, { ...options, on_skip: (error) => void unread.push(error) });
  // A quote that is never closed would take the rest of the file with it, so there quotes are text.
  const read =
    unread.length > 0
      ? rows.reduce((count, cells) => count + cells.join('').split('\n').length, 0)
      : 0;
  const rest =
    unread.length > 0
      ? parse(text.split('\n').slice(read).join('\n'), { ...options, quote: false })
      : [];
  // The parser leaves the quotes on a cell that has spaces after them.
  return [...rows, ...rest].map((cells) =>
    cells.map((cell) => (cell.endsWith(' ') ? cell.replace(/^"(.*)" +$/s, '$1') : cell)),
  );
}

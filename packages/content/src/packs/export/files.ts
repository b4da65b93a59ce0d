// What the files of packs and of marks have in common.
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

/** Numbers are whole, as decimal signs differ. An empty text leaves its cell empty. */
export type Cell = string | number;

/** The rows of a table, headings first. */
export type Table = readonly (readonly Cell[])[];

export const MEDIA_TYPES = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv',
  json: 'application/json',
} as const;

export function utf8(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** The byte-order mark makes Excel take it as UTF-8. */
export function csvOf(rows: Table, separator: string, guard: (text: string) => string): string {
  const quote = (text: string): string =>
    /[",;|\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const write = (cell: Cell): Cell => (typeof cell === 'number' ? cell : quote(guard(cell)));
  return `\ufeff${rows.map((cells) => cells.map(write).join(separator)).join('\r\n')}\r\n`;
}

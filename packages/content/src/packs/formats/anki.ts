// Anki's notes in plain text. It names its settings in lines such as `#separator:tab`.
import { LOST } from '../damage.ts';
import { notice } from '../drafts.ts';
import type { Cells, Table } from '../table/types.ts';
import { cleanLines } from '../text.ts';
import { areTooMany, splitCsv } from './csv-parser.ts';
import { hasMedia, htmlToText } from './html.ts';

const DELIMITERS: Readonly<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};

const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::/;

export function ankiTable(text: string, settings: string): Table | undefined {
  const setting = (name: string): string =>
    new RegExp(`^#${name}:(.*)`, 'm').exec(settings)?.[1]?.trim() ?? '';
  const columnOf = (name: string): number => Number(setting(`${name} column`)) - 1;
  const separator = setting('separator');
  const delimiter = DELIMITERS[separator.toLowerCase()] ?? (separator.charAt(0) || '\t');
  const tags = columnOf('tags');
  const ownColumns = [...['guid', 'notetype', 'deck'].map(columnOf), tags];
  const isHtml = setting('html') === 'true';

  const shown = (field: string): string => {
    const plain = cleanLines((isHtml ? htmlToText(field) : field).replace(SOUND, ''));
    return CLOZE.test(plain) ? LOST['unsupported-type'] + plain : plain;
  };
  const card = (cells: Cells): Cells => {
    const [front = '', back = '', ...more] = cells.filter((_, at) => !ownColumns.includes(at));
    return [front, back, ...(tags < 0 ? [] : [cells[tags] ?? '']), ...more].map(shown);
  };
  const notes = splitCsv(settings.replace(/.+/g, '') + text.slice(settings.length), delimiter);
  if (areTooMany(notes)) return undefined;
  const notices = notes.flatMap((cells, index) =>
    cells.some((cell) => hasMedia(cell) || cell.includes('[sound:'))
      ? notice(index + 1, 'picture-left-out')
      : [],
  );
  return { rows: notes.map(card), source: 'flashcards', notices };
}

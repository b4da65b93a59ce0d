// SheetJS has no limits of its own, so it is given a new zip with only what was unpacked and checked.
import { strFromU8, strToU8, type Unzipped, zipSync } from 'fflate';

const TYPES = '[Content_Types].xml';
const STRINGS = 'xl/sharedStrings.xml';
const STRINGS_TYPE = `<Override PartName="/${STRINGS}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>`;

const SHEET = /worksheets[/\\][^/\\]+\.xml$/;

/** A cell with only a format. A sheet can have a million of them. */
const EMPTY_CELL = /<c r="\w{1,12}"(?: [st]="\w{1,12}"){0,2} ?\/>/g;

/** A cell that does not say where it is comes after the one before, empty or not. */
const UNPLACED_CELL = /<c(?! r=")[ />]/;

/** A run of such cells that are empty, and the first hundred of them, past which no column has a role. */
const BARE_CELLS = /(?<!<c\/>)((?:<c\/>){100})[<c/>]*<c\/>/g;

/** SheetJS takes minutes over a long gap, and fills every cell that a link spans. */
const LONG_GAP = /(?<=>)\s{2000}\s*(?=<)/g;
const LINK = /<(?:\w+:)?hyperlink [^<>]*\/>/g;

function withoutPadding(sheet: string): string {
  const tight = sheet.replace(LONG_GAP, '').replace(LINK, '');
  return UNPLACED_CELL.test(tight)
    ? tight.replace(BARE_CELLS, '$1')
    : tight.replace(EMPTY_CELL, '');
}

/** SheetJS finds a workbook's texts only if its table of contents lists them, which some programs omit. */
function withTextsListed(types: string): string {
  return types.includes('sharedStrings') ? types : types.replace('</Types>', `${STRINGS_TYPE}$&`);
}

export function isWorkbook(files: Unzipped): boolean {
  return Object.keys(files).some((name) => /^\/?xl[/\\]/.test(name));
}

export function hasPictures(files: Unzipped): boolean {
  return Object.keys(files).some((name) => name.includes('xl/media/'));
}

export function repacked(files: Unzipped): Uint8Array {
  const mended = Object.entries(files).map(([name, bytes]): [string, Uint8Array] => {
    const changed = (change: (xml: string) => string): Uint8Array =>
      strToU8(change(strFromU8(bytes)));
    if (SHEET.test(name)) return [name, changed(withoutPadding)];
    return [name, name === TYPES && STRINGS in files ? changed(withTextsListed) : bytes];
  });
  return zipSync(Object.fromEntries(mended), { level: 0 });
}

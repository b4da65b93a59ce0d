// SheetJS writes no fonts or panes, so they are put into the XML that it has written.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

/** The headings and the names stay in sight. */
const PANE =
  '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>';
const BOLD = '<font><b/><sz val="12"/><name val="Calibri"/></font>';
const TEXT_FORMAT = 49;

/** Adds an item to one of the lists in a workbook's styles, and gives its index. */
function withItem(styles: string, list: string, item: string): [styles: string, index: number] {
  const start = new RegExp(`<${list} count="(\\d+)"`);
  const index = Number(start.exec(styles)?.[1]);
  const counted = styles.replace(start, `<${list} count="${index + 1}"`);
  return [counted.replace(`</${list}>`, `${item}</${list}>`), index];
}

function withHeadingStyle(styles: string): [styles: string, index: number] {
  const [withFont, font] = withItem(styles, 'fonts', BOLD);
  const style = `<xf numFmtId="${TEXT_FORMAT}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment wrapText="1"/></xf>`;
  return withItem(withFont, 'cellXfs', style);
}

/** On the right, numbers would stand under the next column's heading. */
function withNumbersLeft(styles: string): string {
  return styles.replace(
    /(<xf numFmtId="1" [^>]*)\/>/,
    '$1 applyAlignment="1"><alignment horizontal="left"/></xf>',
  );
}

function withHeadingRow(sheet: string, style: number): string {
  return sheet
    .replace(/<sheetView ([^>]*)\/>/, `<sheetView $1>${PANE}</sheetView>`)
    .replace(/<row .*?<\/row>/, (row) => row.replace(/ s="\d+"/g, ` s="${style}"`));
}

/** A workbook with the first row of each sheet bold and wrapped, and that row and the first column frozen. */
export function withHeadings(workbook: Uint8Array): Uint8Array<ArrayBuffer> {
  const parts = unzipSync(workbook);
  const textOf = (path: string): string => strFromU8(parts[path] ?? new Uint8Array());
  const [styles, heading] = withHeadingStyle(textOf('xl/styles.xml'));
  parts['xl/styles.xml'] = strToU8(withNumbersLeft(styles));
  for (const path of Object.keys(parts).filter((each) => each.startsWith('xl/worksheets/sheet')))
    parts[path] = strToU8(withHeadingRow(textOf(path), heading));
  return new Uint8Array(zipSync(parts, { level: 3 }));
}

import { escapeText, escapeUTF8 } from 'entities';
import { strToU8, zipSync } from 'fflate';

/** A value, a number with its format's code or built-in id, or a cell's own type and XML. */
export type Cell =
  | string
  | number
  | boolean
  | null
  | { readonly value: number; readonly format: string | number }
  | { readonly type: string; readonly xml: string };

export type Sheet = readonly (readonly Cell[])[];

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const FIRST_CUSTOM_FORMAT = 164;

function stylesXml(formats: readonly (string | number)[]): string {
  const custom = formats.map((format, index) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + index}" formatCode="${escapeUTF8(format)}"/>`
      : '',
  );
  const styles = formats.map(
    (format, index) =>
      `<xf numFmtId="${typeof format === 'string' ? FIRST_CUSTOM_FORMAT + index : format}"/>`,
  );
  return `<styleSheet xmlns="${MAIN}"><numFmts>${custom.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`;
}

/** An xlsx file as Excel writes it: shared strings, and nothing for empty rows or cells. */
export function workbook(...sheets: readonly Sheet[]): Uint8Array {
  const strings: string[] = [];
  const formats: (string | number)[] = [0];
  const cellXml = (cell: Cell, place: string): string => {
    if (cell === null) return '';
    const whole = (attributes: string, value: number): string =>
      `<c r="${place}"${attributes}><v>${value}</v></c>`;
    if (typeof cell === 'string') return whole(' t="s"', strings.push(cell) - 1);
    if (typeof cell === 'number') return whole('', cell);
    if (typeof cell === 'boolean') return whole(' t="b"', Number(cell));
    return 'xml' in cell
      ? `<c r="${place}" t="${cell.type}">${cell.xml}</c>`
      : whole(` s="${formats.push(cell.format) - 1}"`, cell.value);
  };
  const rowXml = (cells: readonly Cell[], index: number): string =>
    cells.length === 0
      ? ''
      : `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`)).join('')}</row>`;
  const each = (xml: (id: number) => string): string =>
    sheets.map((_, index) => xml(index + 1)).join('');

  const files: Record<string, string> = {
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet xmlns="${MAIN}"><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/><Override PartName="/xl/sharedStrings.xml" ContentType="${TYPE}.sharedStrings+xml"/></Types>`,
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${OFFICE}"><sheets>${each((id) => `<sheet name="Sheet${id}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="rId${id}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="s" Type="${OFFICE}/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="t" Type="${OFFICE}/styles" Target="styles.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${strings.map((text) => `<si><t>${escapeText(text)}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': stylesXml(formats),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

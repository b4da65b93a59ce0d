// Drives LibreOffice Calc, set to Spanish, through a Basic macro in a profile of its own.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { escapeUTF8 } from 'entities';

const SETTINGS = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
  <item oor:path="/org.openoffice.Setup/L10N">
    <prop oor:name="ooLocale" oor:op="fuse"><value>es</value></prop>
    <prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>es-ES</value></prop>
  </item>
</oor:items>`;

const CSV = 'Text - txt - csv (StarCalc)';

/** A CSV's options are the codes of its separator, its quote and its encoding. */
const FILTERS = {
  xlsx: ['Calc MS Excel 2007 XML', ''],
  csv: [CSV, '59,34,76'],
  'csv with commas': [CSV, '44,34,76'],
  'csv in Windows-1252': [CSV, '59,34,1'],
} as const;

export type Format = keyof typeof FILTERS;

interface Job {
  readonly file: Uint8Array;
  readonly from: Format;
  readonly to: Format;
  /** Typed below the rows that the first sheet has. */
  readonly rows?: readonly (readonly string[])[];
}

function basic(text: string): string {
  return `"${text.replaceAll('"', '""').replaceAll('\n', '" & Chr(10) & "')}"`;
}

function macro(source: string, target: string, { from, to, rows = [] }: Job): string {
  const url = (path: string): string => basic(pathToFileURL(path).href);
  const filter = (format: Format): string => `FilterOf(${FILTERS[format].map(basic).join()})`;
  // `FormulaLocal` takes a text as if it were typed.
  const typing = rows.flatMap((cells, row) =>
    cells.map(
      (text, column) =>
        `sheet.getCellByPosition(${column}, top + ${row}).FormulaLocal = ${basic(text)}`,
    ),
  );
  return `Function FilterOf(filterName, filterOptions)
  Dim values(1) As New com.sun.star.beans.PropertyValue
  values(0).Name = "FilterName" : values(0).Value = filterName
  values(1).Name = "FilterOptions" : values(1).Value = filterOptions
  FilterOf = values()
End Function
Sub Main
  On Error GoTo finish
  book = StarDesktop.loadComponentFromURL(${url(source)}, "_blank", 0, ${filter(from)})
  sheet = book.Sheets.getByIndex(0)
  top = 0
  Do While sheet.getCellByPosition(0, top).String <> "" : top = top + 1 : Loop
  ${typing.join('\n')}
  book.storeToURL(${url(target)}, ${filter(to)})
  book.close(True)
finish:
  StarDesktop.terminate()
End Sub`;
}

export class LibreOffice {
  readonly #folder = mkdtempSync(join(tmpdir(), 'worldcraft-office-'));

  constructor() {
    mkdirSync(join(this.#folder, 'user'));
    writeFileSync(join(this.#folder, 'user/registrymodifications.xcu'), SETTINGS);
    this.#run('--terminate_after_init');
  }

  /** Opens a file, types into it, and gives what it then saves. */
  edit(job: Job): Uint8Array {
    const path = (name: string, format: Format): string =>
      join(this.#folder, `${name}.${format === 'xlsx' ? 'xlsx' : 'csv'}`);
    const [source, target] = [path('opened', job.from), path('saved', job.to)];
    writeFileSync(source, job.file);
    rmSync(target, { force: true });
    writeFileSync(
      join(this.#folder, 'user/basic/Standard/Module1.xba'),
      `<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">${escapeUTF8(macro(source, target, job))}</script:module>`,
    );
    this.#run('macro:///Standard.Module1.Main');
    return readFileSync(target);
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true });
  }

  #run(command: string): void {
    const profile = `-env:UserInstallation=${pathToFileURL(this.#folder).href}`;
    execFileSync('soffice', [profile, '--headless', '--norestore', command], {
      stdio: 'pipe',
      timeout: 100_000,
    });
  }
}

import { read, utils } from '@e965/xlsx';
import { afterAll, expect, it } from 'vitest';
import { writeReport } from '../src/packs/index.ts';
import { AWKWARD, reportOfTyping } from '../test/reports.ts';
import { LibreOffice } from './libreoffice.ts';

const office = new LibreOffice();
afterAll(() => office.remove());

it.each([
  ['xlsx', 'es', 'xlsx'],
  ['csv', 'es', 'csv'],
  ['csv', 'en', 'csv with commas'],
] as const)(
  'a report as %s in %s opens with names as text and marks as numbers',
  async (format, language, from) => {
    const { bytes } = await writeReport(reportOfTyping(AWKWARD), format, language);
    const [sheet] = Object.values(read(office.edit({ file: bytes, from, to: 'xlsx' })).Sheets);
    const rows = utils.sheet_to_json<[string, number]>(sheet, { header: 1 }).slice(1);
    const shown = rows.map(([name]) => (format === 'csv' ? name.replace(/^'/, '') : name));
    expect(shown.sort()).toEqual(AWKWARD.toSorted());
    expect(rows.map(([, percent]) => percent)).toEqual(AWKWARD.map(() => 0));
    expect(Object.values(sheet).filter((cell) => cell.f)).toEqual([]);
  },
);

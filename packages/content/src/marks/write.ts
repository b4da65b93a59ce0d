import type { Language } from '@worldcraft/core';
import { type ClassTable, marksMessages, type QuizReport } from '@worldcraft/core/quiz';
import { csvOf, MEDIA_TYPES, type Table, utf8 } from '../packs/export/files.ts';
import { withTextGuards } from '../packs/export/guards.ts';
import { exportMessages } from '../packs/export/messages.ts';
import type { Sheet } from '../packs/export/xlsx.ts';
import { dayOf, fileName, type NamedQuiz, titleOf } from './names.ts';
import { answerRows, classRows, marksRows, questionRows } from './tables.ts';

/** The formats that marks can be written in. Each is its file's extension too. */
export const MARKS_FORMATS = ['xlsx', 'csv'] as const;

/** One of `MARKS_FORMATS`. */
export type MarksFormat = (typeof MARKS_FORMATS)[number];

/** A file of marks to save. */
export interface MarksFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly mediaType: string;
}

function csvFile(rows: Table, language: Language): MarksFile {
  const csv = csvOf(rows, exportMessages[language].separator, withTextGuards);
  return { bytes: utf8(csv), mediaType: MEDIA_TYPES.csv };
}

async function workbookFile(sheets: readonly Sheet[]): Promise<MarksFile> {
  const { writeHeadedWorkbook } = await import('../packs/export/xlsx.ts');
  return { bytes: writeHeadedWorkbook(sheets), mediaType: MEDIA_TYPES.xlsx };
}

/**
 * A report as a spreadsheet. The workbook has sheets of marks, answers and questions. The CSV has
 * the first two side by side.
 */
export async function writeReport(
  report: QuizReport,
  format: MarksFormat,
  language: Language,
): Promise<MarksFile> {
  const text = marksMessages[language];
  const marks = marksRows(report, language);
  const answers = answerRows(report, language);
  if (format === 'csv')
    return csvFile(
      marks.map((cells, row) => cells.concat(answers[row]?.slice(1) ?? [])),
      language,
    );
  return workbookFile([
    { name: text.marks, rows: marks, widths: [5, 40] },
    { name: text.answers, rows: answers, widths: [12, 40] },
    { name: text.questions, rows: questionRows(report, language), widths: [5, 60] },
  ]);
}

/** A class's marks over the weeks as a spreadsheet. */
export async function writeClassTable(
  table: ClassTable,
  format: MarksFormat,
  language: Language,
): Promise<MarksFile> {
  const rows = classRows(table, language);
  if (format === 'csv') return csvFile(rows, language);
  return workbookFile([{ name: marksMessages[language].marks, rows, widths: [10, 40] }]);
}

/** Such as `Report-5B-Fractions-2027-03-05.xlsx`. */
export function reportFileName(quiz: NamedQuiz, format: MarksFormat, language: Language): string {
  const about = [quiz.className ?? '', titleOf(quiz, language), dayOf(quiz)];
  return fileName([marksMessages[language].report, ...about], format);
}

/** Such as `Marks-5B.xlsx`. */
export function classTableFileName(
  { name }: Pick<ClassTable, 'name'>,
  format: MarksFormat,
  language: Language,
): string {
  return fileName([marksMessages[language].marks, name], format);
}

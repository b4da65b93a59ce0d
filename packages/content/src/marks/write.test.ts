import { read, utils } from '@e965/xlsx';
import { classTable } from '@worldcraft/core/quiz';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { AWKWARD, LESSON, reportOfTyping } from '../../test/reports.ts';
import {
  classTableFileName,
  reportFileName,
  writeClassTable,
  writeReport,
} from '../packs/index.ts';

function sheetsIn({ bytes }) {
  const sheets = Object.entries(read(bytes).Sheets);
  return Object.fromEntries(
    sheets.map(([name, sheet]) => [name, utils.sheet_to_json(sheet, { header: 1, defval: '' })]),
  );
}

const textOf = ({ bytes }) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
const rowsIn = (file, delimiter) => Papa.parse(textOf(file).trim(), { delimiter }).data;

function quizOf(title, day, report = LESSON, className = '5.º B') {
  const openedAt = new Date(2027, 2, day, 23, 30).getTime();
  return { info: { title, way: 'live', nicknames: false }, openedAt, className, report };
}

describe('a report', () => {
  it('has sheets of marks, answers and questions, with numbers as numbers', async () => {
    expect(sheetsIn(await writeReport(LESSON, 'xlsx', 'en'))).toEqual({
      Marks: [
        ['Name', 'Mark (%)', 'Right', 'Out of', 'Score', 'Q1', 'Q2', 'Q3', 'Q4'],
        ['ana', 50, 1, 2, 1000, 0, 1, '', ''],
        ['Íñigo', 0, 0, 2, 0, 0, '', '', ''],
        ['Zoe', 100, 2, 2, 2000, 1, 1, '', ''],
      ],
      Answers: [
        ['Name', 'Q1. Capital of Peru?', 'Q2. Smallest first', 'Q3. Fun?', 'Q4. 2³'],
        ['ana', 'Quito', 'ant, cow', 'Lots', ''],
        ['Íñigo', 'Quito', '', '', '9'],
        ['Zoe', 'Lima', 'ant, cow', '', ''],
      ],
      Questions: [
        [
          'No.',
          'Question',
          'Right answer',
          'Got it right (%)',
          'Right',
          'Answered',
          'Commonest wrong answer',
          'Times given',
        ],
        [1, 'Capital of Peru?', 'Lima', 33, 1, 3, 'Quito', 2],
        [2, 'Smallest first', 'ant, cow', 67, 2, 2, '', ''],
        [3, 'Fun?', 'Poll, not marked', '', '', 1, '', ''],
        [4, '2³', 'Skipped, not marked', '', '', 1, '', ''],
      ],
    });
  });

  it('keeps its bold headings in sight', async () => {
    const parts = unzipSync((await writeReport(LESSON, 'xlsx', 'es')).bytes);
    const styles = strFromU8(parts['xl/styles.xml']);
    const heading = Number(/<cellXfs count="(\d+)"/.exec(styles)[1]) - 1;
    expect(styles).toMatch(/<b\/>.*horizontal="left".*wrapText/);
    for (const number of [1, 2, 3])
      expect(strFromU8(parts[`xl/worksheets/sheet${number}.xml`])).toMatch(
        new RegExp(`state="frozen".*<c r="B1" s="${heading}"`),
      );
  });

  it('has marks and answers side by side in a CSV, with the separator of its language', async () => {
    expect(
      textOf(await writeReport(LESSON, 'csv', 'es'))
        .split('\r\n')
        .slice(0, 2),
    ).toEqual([
      '\ufeffNombre;Nota (%);Aciertos;Sobre;Puntos;P1;P2;P3;P4;P1. Capital of Peru?;P2. Smallest first;P3. Fun?;P4. 2³',
      'ana;50;1;2;1000;0;1;;;Quito;"ant, cow";Lots;',
    ]);
    expect(textOf(await writeReport(LESSON, 'csv', 'en'))).toContain(
      '\r\nÍñigo,0,0,2,0,0,,,,Quito,,,9\r\n',
    );
  });

  it('with nobody in it has only its headings', async () => {
    const empty = { players: [], questions: [], over: false };
    expect(Object.values(sheetsIn(await writeReport(empty, 'xlsx', 'es')))).toMatchObject([
      { length: 1 },
      [['Nombre']],
      { length: 1 },
    ]);
  });

  it('of 2,000 pupils and 200 questions is written whole', async () => {
    const [{ answers, ...player }] = LESSON.players;
    const report = {
      players: Array.from({ length: 2000 }, (_, index) => ({
        ...player,
        name: `Pupil ${index + 1}`,
        answers: Array(200).fill(answers[0]),
      })),
      questions: Array(200).fill(LESSON.questions[0]),
      over: true,
    };
    const lines = textOf(await writeReport(report, 'csv', 'en'))
      .trim()
      .split('\r\n');
    expect(lines).toHaveLength(2001);
    expect(lines.at(-1)).toBe(`Pupil 2000,100,2,200,2000${',1'.repeat(200)}${',Lima'.repeat(200)}`);
    const sheet = unzipSync((await writeReport(report, 'xlsx', 'en')).bytes)[
      'xl/worksheets/sheet1.xml'
    ];
    expect(strFromU8(sheet.subarray(-500))).toMatch(
      /<c r="GW2001" s="\d+"><v>1<\/v><\/c><\/row><\/sheetData>/,
    );
  }, 120_000);
});

describe('what people typed', () => {
  it('is text in a workbook, exactly as it was', async () => {
    const texts = [...AWKWARD, "'=1", 'a;=1', '56', 'a\uffffb'];
    const { Marks, Answers, Questions } = sheetsIn(
      await writeReport(reportOfTyping(texts), 'xlsx', 'en'),
    );
    expect(
      Marks.slice(1)
        .map(([name]) => name)
        .sort(),
    ).toEqual(texts.toSorted());
    for (const [name, answer] of Answers.slice(1)) expect(answer).toBe(name);
    expect(Questions[1].slice(1, 3)).toEqual(['=2+2', '007']);
  });

  it.each([
    ['en', ','],
    ['es', ';'],
  ])(
    'has an apostrophe in a CSV in %s only where it would be run or changed',
    async (language, separator) => {
      const firstPlain = AWKWARD.indexOf('"Hi"');
      const guarded = AWKWARD.slice(0, firstPlain);
      const plain = [...AWKWARD.slice(firstPlain), '56', '0', 'Ana 2', 'A. Smith', 'H2O', 'Mayo'];
      const file = await writeReport(
        reportOfTyping([...guarded, ...plain, 'a;=1,@b']),
        'csv',
        language,
      );
      const expected = [...guarded.map((text) => `'${text}`), ...plain, "a;'=1,'@b"].sort();
      for (const column of [0, 6])
        expect(
          rowsIn(file, separator)
            .slice(1)
            .map((cells) => cells[column])
            .sort(),
        ).toEqual(expected);
    },
  );
});

it("a class's table has a column for each quiz, and gaps that are not zeros", async () => {
  const later = { ...LESSON, players: [{ ...LESSON.players[2], name: 'ZOE' }] };
  const table = classTable([quizOf('=Rivers', 12, later), quizOf('', 5)], '5.º b');
  expect(sheetsIn(await writeClassTable(table, 'xlsx', 'es'))).toEqual({
    Notas: [
      ['Nombre', 'Media (%)', 'Concurso (2027-03-05)', '=Rivers (2027-03-12)'],
      ['ana', 50, 50, ''],
      ['Íñigo', 0, 0, ''],
      ['ZOE', 75, 100, 50],
      ['Media de la clase', 42, 50, 50],
    ],
  });
  expect(rowsIn(await writeClassTable(table, 'csv', 'en'), ',').slice(0, 2)).toEqual([
    ['Name', 'Average (%)', 'Quiz (2027-03-05)', "'=Rivers (2027-03-12)"],
    ['ana', '50', '50', ''],
  ]);
  expect(classTableFileName(table, 'csv', 'es')).toBe('Notas-5-º-B.csv');
});

it('a file name says what and when, and any system takes it', () => {
  expect(reportFileName(quizOf('Ríos: ¿cuál?', 5, LESSON, '5B'), 'xlsx', 'es')).toBe(
    'Informe-5B-Ríos-cuál-2027-03-05.xlsx',
  );
  expect(reportFileName(quizOf('../$(x)\\🦊', 5, LESSON, null), 'csv', 'en')).toBe(
    'Report-x-2027-03-05.csv',
  );
  const longest = reportFileName(
    quizOf('東'.repeat(999), 5, LESSON, '𠮷'.repeat(999)),
    'xlsx',
    'es',
  );
  expect(new TextEncoder().encode(longest).length).toBeLessThanOrEqual(255);
});

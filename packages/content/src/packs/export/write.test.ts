import { read, utils } from '@e965/xlsx';
import { ANSWER_COUNTS, readPicture } from '@worldcraft/core/questions';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packIn, PICTURE } from '../../../test/packs.ts';
import { clean, cleanLines } from '../text.ts';
import { EXPORT_FORMATS, exportPack, packTemplate } from './write.ts';

const typed = fc.string({
  unit: fc.constantFrom(
    ...Array.from('AB12 ,;|"\'=+-@＝{}~ñ😀?*\n'),
    ...[
      '007',
      'Question',
      'Correct',
      '(optional)',
      '{T}',
      'ANSWER: ',
      '&amp;',
      '<sup>',
      'a) ',
      'b) ',
      '1. ',
      '01-feb',
      '#NAME?',
      'True',
      '$\\frac{1}{2}$',
      '-',
      'N/A',
      '[]',
      '✓',
      '\\"',
      '1) ',
      '2) ',
      '```',
      '|--|--|',
      'Q',
      '\n  ',
    ],
  ),
  maxLength: 5,
});
const text = typed.map(clean).filter(Boolean);
const lines = typed.map(cleanLines).filter(Boolean);

const answersOf = (type) =>
  fc.uniqueArray(text, {
    minLength: ANSWER_COUNTS[type][0],
    maxLength: ANSWER_COUNTS[type][1],
    size: 'max',
  });
const keyOf = (type, more = () => ({})) =>
  answersOf(type).chain((answers) =>
    fc.record({ type: fc.constant(type), answers: fc.constant(answers), ...more(answers) }),
  );

const key = fc.oneof(
  keyOf('choice', ({ length }) => ({ correct: fc.nat(length - 1) })),
  keyOf('several', (answers) => ({ correct: fc.subarray([...answers.keys()], { minLength: 1 }) })),
  keyOf('typed', () => ({ exact: fc.boolean() })),
  keyOf('order'),
  keyOf('poll'),
  fc.record({
    type: fc.constant('number'),
    answers: fc.tuple(fc.constantFrom('56', '-3,5', '3.142', '1/2', '0')),
    tolerance: fc.constantFrom(0, 0.5, 1.125, 1e-7),
  }),
);

const prompt = fc.record(
  {
    question: lines,
    category: fc.option(text),
    difficulty: fc.option(fc.integer({ min: 1, max: 3 })),
    explanation: fc.option(lines),
    seconds: fc.integer({ min: 1, max: 3600 }),
    points: fc.nat(2),
    keepOrder: fc.boolean(),
  },
  { requiredKeys: ['question', 'category', 'difficulty', 'explanation'] },
);

const word = fc.record(
  {
    word: fc.constantFrom('Ñandú', 'word', 'question', 'Buenos Aires', 'sol', "don't"),
    category: fc.option(text),
    clue: text,
  },
  { requiredKeys: ['word', 'category'] },
);

const packs = fc.oneof(
  {
    weight: 3,
    arbitrary: fc
      .array(
        fc.tuple(prompt, key).map((parts) => Object.assign({}, ...parts)),
        { minLength: 1, maxLength: 4 },
      )
      .map((items) => ({ kind: 'questions', items })),
  },
  {
    weight: 1,
    arbitrary: fc
      .uniqueArray(word, { minLength: 1, selector: (item) => item.word })
      .map((items) => ({ kind: 'words', items })),
  },
);

describe.each(['es', 'en'] as const)('in %s', (language) => {
  it.each(EXPORT_FORMATS)('any pack reads back the same from %s', async (format) => {
    const property = fc.asyncProperty(packs, async (pack) => {
      const { bytes, warnings } = await exportPack(pack, format, language);
      const { kind, items, skipped } = await packIn(bytes);
      expect({ kind, items, skipped, warnings }).toEqual({ ...pack, skipped: [], warnings: [] });
    });
    await fc.assert(property, {
      seed: 1,
      numRuns: format === 'xlsx' ? 60 : 200,
      endOnFailure: true,
    });
  });

  it('no cell of a CSV is a formula, whatever it is split at', async () => {
    const property = fc.asyncProperty(packs, async (pack) => {
      const csv = new TextDecoder().decode((await exportPack(pack, 'csv', language)).bytes);
      expect(csv).not.toMatch(/(?:^|[,;])[ "]*[=+\-@＝]/m);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  describe.each(['questions', 'words'] as const)('the template of %s', (kind) => {
    it.each(EXPORT_FORMATS)('is a pack in %s', async (format) => {
      const { bytes } = await packTemplate(kind, format, language);
      expect(await packIn(bytes)).toMatchObject({
        kind,
        items: { length: 2 },
        skipped: [],
        notices: [],
      });
    });
  });
});

it.each([
  ['es', '\ufeffPalabra;Categoría;Pista\r\n'],
  ['en', '\ufeffWord,Category,Clue\r\n'],
] as const)('a CSV in %s begins %j', async (language, start) => {
  const { bytes } = await packTemplate('words', 'csv', language);
  expect(Buffer.from(bytes).toString().slice(0, start.length)).toBe(start);
});

it("a workbook's empty rows are formatted as text, so that 1/2 stays as typed", async () => {
  const book = read((await packTemplate('questions', 'xlsx', 'es')).bytes, { cellNF: true });
  expect(book.Sheets.Preguntas[utils.encode_cell({ r: 50, c: 1 })]).toMatchObject({ z: '@' });
});

it('pictures travel in JSON, and a table says that it left them out', async () => {
  const { id } = readPicture(PICTURE).value;
  const item = {
    type: 'poll',
    question: 'Q?',
    answers: ['x', 'y'],
    category: null,
    difficulty: null,
    explanation: null,
  };
  const pack = {
    kind: 'questions',
    items: [{ ...item, picture: { id, description: 'A heart' } }],
    pictures: { [id]: PICTURE },
  };
  expect(await packIn((await exportPack(pack, 'json', 'en')).bytes)).toMatchObject(pack);
  for (const format of ['csv', 'xlsx'] as const)
    expect((await exportPack(pack, format, 'en')).warnings).toEqual(['pictures-left-out']);
});

// The built-in questions, laid out in the many ways that people lay out theirs.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outline } from '../../../test/packs.ts';
import { content } from '../../index.ts';

const layouts = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  key: fc.constantFrom('letter', 'number', 'text'),
  options: fc.integer({ min: 2, max: 4 }),
  hasTitle: fc.boolean(),
  hasHeader: fc.boolean(),
  before: fc.subarray(['id', 'category']),
  after: fc.shuffledSubarray(['difficulty', 'explanation']),
});

it.each(['es', 'en'] as const)('any layout of questions in %s is read right', async (language) => {
  const all = await content.questions(language, []);
  // A number or a letter among the options can make a key ambiguous, which has tests of its own.
  const plain = all.filter(({ answers }) => answers.every(({ length }) => length > 1));
  const questions = fc.uniqueArray(fc.nat(plain.length - 1), { minLength: 4, maxLength: 12 });
  const property = fc.asyncProperty(layouts, questions, async (layout, picks) => {
    const { delimiter, options, before, after } = layout;
    const rows = picks.map((pick, index) => {
      const {
        answers: [right, ...wrong],
        ...rest
      } = plain[pick];
      const place = index % options;
      const texts = wrong.slice(0, options - 1).toSpliced(place, 0, right);
      const keys = { letter: 'ABCD'[place], number: place + 1, text: right };
      const line = `${rest.question} ${texts.with(place, `*${right}`).join('|')}`;
      const cells = Object.fromEntries(texts.map((text, at) => [`option ${at + 1}`, text]));
      return { line, cells: { ...rest, ...cells, id: index + 1, correct: keys[layout.key] } };
    });
    const optionNames = Array.from({ length: options }, (_, at) => `option ${at + 1}`);
    const names = [...before, 'question', ...optionNames, 'correct', ...after];
    const quoted = (cell: string): string =>
      cell.includes(delimiter) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
    const file = [
      ...(layout.hasTitle ? [['Unit 3']] : []),
      ...(layout.hasHeader ? [names] : []),
      ...rows.map(({ cells }) => names.map((name) => quoted(String(cells[name])))),
    ];
    const text = file.map((cells) => cells.join(delimiter)).join('\n');
    expect(await outline(text)).toEqual(rows.map(({ line }) => line));
  });
  await fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
});

import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { readWord } from '../games/hangman/index.ts';
import { storedPackSchema } from '../packs/schema.ts';
import { findQuestionFault } from '../questions/check.ts';
import { Converter } from './converter.ts';
import { changeKind, moved, withMark, withText } from './edits.ts';
import { UndoHistory } from './history.ts';
import { fitsInStore, questionOf } from './items.ts';
import { BLANK_QUESTION, BLANK_WORD, isBlank, QUESTION_KINDS, rowAfter } from './rows.ts';
import { readWordList } from './word-list.ts';

const converter = new Converter(readWord);
const NOTES = { category: null, difficulty: null, explanation: null };

/** A star marks a right answer. */
function question(answers, more = {}) {
  const marked = answers.map((text) => ({ text: text.replace('*', ''), isRight: text[0] === '*' }));
  return { ...BLANK_QUESTION, question: 'Which?', answers: marked, ...more };
}

function shown({ answers }) {
  return answers.map(({ text, isRight }) => (isRight ? '*' : '') + text);
}

function word(text, category = '') {
  return { ...BLANK_WORD, word: text, category };
}

describe('rows and packs', () => {
  test('empty options are left out, and the key follows its answer', () => {
    expect(questionOf(question(['', 'Quito', ' ', '* Lima ']))).toMatchObject({
      answers: ['Quito', 'Lima'],
      correct: 1,
    });
  });

  test('code keeps its lines and indents', () => {
    const row = question(['*a', 'b'], { question: '\n  if x:\r\n\ty()\n\n' });
    expect(questionOf(row).question).toBe('  if x:\n    y()');
  });

  test.each([
    ['blank', BLANK_QUESTION],
    ['ready', question(['*a', 'b'])],
    ['no-question', question(['*a', 'b'], { question: ' ' })],
    ['too-few-options', question(['*a', ''])],
    ['too-many-options', question([...'*a b c d e f g'.split(' ')])],
    ['repeated-option', question(['*é', 'e\u0301 '])],
    ['no-right-answer', question(['a', 'b'])],
    ['no-right-answer', question(['a', 'b', '*'])],
    ['no-right-answer', question(['*a', '*b'])],
    ['no-right-answer', question(['a', 'b'], { kind: 'several' })],
    ['not-a-number', question(['many'], { kind: 'number' })],
    ['ready', question(['3,5'], { kind: 'number', tolerance: '0,1' })],
    ['bad-tolerance', question(['3'], { kind: 'number', tolerance: '-1' })],
    ['bad-tolerance', question(['3'], { kind: 'number', tolerance: 'NaN' })],
    ['ready', question(['*a', 'b'], { question: '😀'.repeat(1000) })],
    ['too-long', question(['*a', 'b'], { explanation: 'x'.repeat(1001) })],
    ['not-a-word', word('R2D2')],
  ])('%#: a row is %s', (state, row) => {
    expect(converter.statesOf([row])).toEqual([state]);
  });

  test('a word may be repeated only in another category', () => {
    expect(converter.statesOf([word('Oso'), word('oso '), word('oso', 'Zoo')])).toEqual([
      'ready',
      'repeated-word',
      'ready',
    ]);
  });

  test('a pack goes back as it came, with its drafts in their places', () => {
    const whole = { question: 'Whole? ', answers: ['a', 'b'], correct: 1, ...NOTES };
    const half = { type: 'choice', question: 'Half?', answers: ['a'], correct: -1, ...NOTES };
    const skipped = { ...half, answers: ['01-feb', 'b'], correct: 0 };
    const drafts = [
      { place: 0, item: half },
      { place: 1, item: skipped, row: 3, code: 'date-cell' },
      { place: 2, item: skipped },
    ];
    const pack = { kind: 'questions', items: [whole, whole], drafts };
    const rows = converter.rowsOf(pack);
    expect(converter.statesOf(rows)).toEqual(['too-few-options', 'ready', 'held', 'ready', 'held']);
    expect(converter.contentsOf('questions', [BLANK_QUESTION, ...rows])).toEqual(pack);
    expect(converter.statesOf([{ ...rows[2], held: undefined }])).toEqual(['ready']);
  });

  test('whatever is typed gives a pack that can be read, with no fault in its items', () => {
    const text = fc.oneof(
      fc.constantFrom('', ' ', '2', '-0', '1e999', 'a', '\u001b[31m', '\u202e'),
      fc.constantFrom('\t'.repeat(600) + 'x', 'x\n'.repeat(1500), '\u0958'.repeat(1500)),
      fc.string({ unit: 'binary' }),
    );
    const rows = fc.array(
      fc.record({
        kind: fc.constantFrom(...QUESTION_KINDS),
        answers: fc.array(fc.record({ text, isRight: fc.boolean() }), { maxLength: 8 }),
        picture: fc.option(fc.record({ id: fc.constant('a'), description: text }), {
          nil: undefined,
        }),
        ...{ question: text, tolerance: text, category: text, explanation: text },
      }),
    );
    const property = fc.property(rows, (typed) => {
      const all = typed.map((row) => ({ ...BLANK_QUESTION, ...row }));
      const pack = { id: 'a', name: 'A', ...converter.contentsOf('questions', all) };
      expect(v.parse(storedPackSchema, JSON.parse(JSON.stringify(pack)))).toEqual(pack);
      expect(pack.items.flatMap((item) => findQuestionFault(item) ?? [])).toEqual([]);
      expect(converter.rowsOf(pack)).toHaveLength(all.filter((row) => !isBlank(row)).length || 1);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('a text is measured as it would be stored', () => {
    const texts = ['x'.repeat(2000), 'x'.repeat(2001), '\t'.repeat(501)];
    expect(texts.map(fitsInStore)).toEqual([true, false, false]);
  });
});

describe('changing a question', () => {
  test('no run of kinds loses an answer', () => {
    const row = question(['Quito', '*Lima', '', '*Cusco'], { kind: 'several' });
    const property = fc.property(fc.array(fc.constantFrom(...QUESTION_KINDS)), (kinds) => {
      const back = [...kinds, 'several'].reduce((each, kind) => changeKind(each, kind, 'es'), row);
      expect(back.answers).toEqual(row.answers);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ['choice', ['Quito', '*Lima'], 'typed', ['*Lima']],
    ['choice', ['Quito', 'Lima'], 'typed', ['']],
    ['several', ['*2', '*3', '4'], 'number', ['']],
    ['typed', ['Lima', 'Lima city'], 'choice', ['*Lima', '', '', '']],
    ['choice', ['Quito', '*Lima'], 'truth', ['Verdadero', 'Falso']],
    ['truth', ['True', '*False'], 'choice', ['True', '*False', '', '']],
    ['truth', ['True', 'False'], 'poll', ['', '', '', '']],
  ])('%s %j as %s has %j', (kind, answers, other, carried) => {
    expect(shown(changeKind(question(answers, { kind }), other, 'es'))).toEqual(carried);
  });

  test('the next question has the same kind and category, and is blank', () => {
    const next = rowAfter(question(['*True', 'False'], { kind: 'truth', category: 'Art' }));
    expect([shown(next), next.category, isBlank(next)]).toEqual([['True', 'False'], 'Art', true]);
  });

  test('a mark moves in a choice, and is switched where several are right', () => {
    const marks = (kind) => shown({ answers: withMark(question(['*a', 'b'], { kind }), 1) });
    expect([marks('choice'), marks('several')]).toEqual([
      ['a', '*b'],
      ['*a', '*b'],
    ]);
  });

  test('pasted lines fill the empty answers, and overwrite none', () => {
    const answers = withText(question(['', '', '*z']), 0, 'a\n\nb\nc\n');
    expect(shown({ answers })).toEqual(['a', 'b', 'c', '*z']);
  });

  test('an item is moved either way', () => {
    expect([moved([...'abc'], 0, 2).join(''), moved([...'abc'], 2, 0).join('')]).toEqual([
      'bca',
      'cab',
    ]);
  });
});

test('a run of typing is undone as one, and a new step ends the redoing', () => {
  const history = new UndoHistory();
  history.record({ before: '', after: 'a', group: 'type' });
  history.record({ before: 'a', after: 'ab', group: 'type' });
  history.record({ before: 'ab', after: 'x' });
  expect([history.undo(), history.undo(), history.undo(), history.redo()]).toEqual([
    'ab',
    '',
    undefined,
    'ab',
  ]);
  history.record({ before: 'ab', after: 'abc', group: 'type' });
  expect([history.canRedo, history.undo()]).toEqual([false, 'ab']);
});

test.each([
  ['1. oso\r\n2) lobo\n\n• ñu.', ['oso||Zoo', 'lobo||Zoo', 'ñu||Zoo']],
  ['oso, lobo; oso polar', ['oso||Zoo', 'lobo||Zoo', 'oso polar||Zoo']],
  ['sea-lion - barks, swims\nmole: it digs', ['sea-lion|barks, swims|Zoo', 'mole|it digs|Zoo']],
  ['•\toso\tCome miel\tBosque\n2\tlobo\t\t', ['oso|Come miel|Bosque', 'lobo||Zoo']],
])('the pasted list %j', (text, words) => {
  expect(readWordList(text, 'Zoo').map((row) => `${row.word}|${row.clue}|${row.category}`)).toEqual(
    words,
  );
});

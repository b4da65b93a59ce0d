import { describe, expect, it } from 'vitest';
import { lines, noticesIn, outline, packIn, problemIn } from '../../../test/packs.ts';

describe('a layout', () => {
  it.each([
    ['a header in another language', 'Frage;Antwort 1;Antwort 2;Richtig\nQ?;x;y;B\nR?;x;y;A'],
    [
      'a header that is partly known',
      'Pregunta;Resposta 1;Resposta 2;Correcta\nQ?;x;y;2\nR?;x;y;1',
    ],
    ['the text of the key last', 'Q?,x,y,y\nR?,x,y,x'],
    ['the key first', 'Q?,B,x,y\nR?,A,x,y'],
    ['a code, and a difficulty after the key', 'G1,Q?,x,y,2,1\nG2,R?,x,y,1,3'],
    ['a difficulty before the key', 'Q?,x,y,easy,B\nR?,x,y,hard,A'],
    ['a time limit before the key', 'Q?,x,y,20,2\nR?,x,y,20,1'],
    [
      'a verdict after each option',
      'MC\tQ?\tx\tincorrect\ty\tcorrect\nMC\tR?\tx\tcorrect\ty\tincorrect',
    ],
    ['starred options and no header', 'Q?,x,*y\nR?,*x,y'],
    ['a line for each cell', 'Q?\nx\ny\nB\n\nR?\nx\ny\nA'],
    ['the key given twice', 'Question,A,B,Correct option,Correct answer\nQ?,x,y,B,y\nR?,x,y,A,x'],
    ['a worked solution', 'Question,A,B,Answer,Solution\nQ?,x,y,2,Because\nR?,x,y,1,So'],
    ['marks for being right', 'Question,A,B,Ans,Right marks\nQ?,x,y,B,1\nR?,x,y,A,2'],
    [
      'a plural in brackets',
      'Pregunta;Respuesta 1;Respuesta 2;Respuesta(s) correcta(s)\nQ?;x;y;2\nR?;x;y;1',
    ],
    ['dashes for missing options', 'Question,A,B,C,D,Correct\nQ?,x,y,-,-,B\nR?,x,y,N/A,N/A,A'],
    [
      'numbered options in a cell',
      'Question,Options,Correct\nQ?,"1. x\n2. y",2\nR?,"1) x\n2) y",1',
    ],
    ['a list of options', 'Q?,x|y,y\nR?,x|y,x'],
    ['options with their own letters', 'Q?;a. x;b. y;b\nR?;a. x;b. y;a'],
    ['starred options', 'Question,A,B\nQ?,x,*y\nR?,*x,y'],
    ['a row for each option', 'question,option,is_correct\nQ?,x,0\nQ?,y,1\nR?,x,1\n,y,0'],
    [
      'a yes or no beside each option',
      'Question,Answer 1,Correct,Answer 2,Correct\nQ?,x,no,y,yes\nR?,x,yes,y,no',
    ],
    ['an index from 0', 'question,option1,option2,correctIndex\nQ?,x,y,1\nR?,x,y,0'],
    [
      'two series of labels',
      'questionname,questiontext,A,B,Answer 1,Answer 2\nq,Q?,x,y,B,\nr,R?,x,y,A,',
    ],
  ])('is found with %s, and reads the same when it is chosen', async (_, file) => {
    const { layout } = await packIn(file);
    for (const choices of [{}, layout])
      expect(await outline(file, choices)).toEqual(['Q? x|*y', 'R? *x|y']);
  });

  it('is given with the first rows', async () => {
    expect(
      (await packIn(lines('Unit 3', '', 'No.,Question,Options,Answer', '1,Q?,x|y,B'))).layout,
    ).toEqual({
      sheets: [],
      sheet: null,
      as: 'questions',
      header: 3,
      columns: ['-', 'question', 'options', 'key'],
      separator: '|',
      key: 'letter',
      rows: [
        { row: 1, cells: ['Unit 3'] },
        { row: 3, cells: ['No.', 'Question', 'Options', 'Answer'] },
        { row: 4, cells: ['1', 'Q?', 'x|y', 'B'] },
      ],
    });
  });

  it('does not assume that the first option is right', async () => {
    const file = lines('Q?,w,x,y', 'R?,p,q,r');
    expect(await problemIn(file)).toMatchObject({
      code: 'pack-no-answer-column',
      settledBy: 'columns',
      layout: { columns: ['question', 'option', 'option', 'option'] },
    });
    expect(await outline(file, { columns: ['question', 'right', 'wrong', '-'] })).toEqual([
      'Q? *w|x',
      'R? *p|q',
    ]);
  });
});

it.each([
  [{ as: 'questions' }, 'Capital of Peru\tLima', ['Capital of Peru [typed] Lima']],
  [{ as: 'questions' }, 'Term,Definition\notter,It swims', ['It swims [typed] otter']],
  [{ as: 'words' }, 'Question,Answer\nIt swims,otter', ['otter: It swims']],
  [{ columns: ['question', 'option', '-', 'option', 'key'] }, 'Q?,x,note,y,B', ['Q? x|*y']],
  [{ header: 0 }, 'Animals\n\notter\nmole', ['Animals', 'otter', 'mole']],
  [{ header: 1 }, 'animals\notter\nmole', ['otter', 'mole']],
  [{ separator: '+' }, 'Question,Options,Answer\nQ?,x-1+y-1,B', ['Q? x-1|*y-1']],
  [{ separator: '' }, 'Question,Right,Wrong\nQ?,x,y|z', ['Q? *x|y|z']],
  [{ key: 'text' }, 'Question,A,B,Correct\nQ?,2,1,2', ['Q? *2|1']],
  [{ key: 'number' }, 'Question,A,B,Correct\nQ?,2,1,2', ['Q? 2|*1']],
  [{ key: 'index' }, 'Question,A,B,Correct\nQ?,x,y,0\nR?,x,y,1', ['Q? *x|y', 'R? x|*y']],
  [{ key: 'letter' }, 'Question,A,B,Correct\nQ?,b,v,b', ['Q? b|*v']],
])('obeys %j in %j', async (choices, file, result) => {
  expect(await outline(file, choices)).toEqual(result);
});

describe('a key that is a letter among letters', () => {
  const HEADER = 'Pregunta;Opción A;Opción B;Letra correcta';

  it('is a text where another row shows that', async () => {
    expect(await outline(lines(HEADER, '_urro;b;v;b', '_aca;b;v;v'))).toEqual([
      '_urro *b|v',
      '_aca b|*v',
    ]);
  });

  it('has a notice when it is read as a position', async () => {
    expect(await noticesIn(lines(HEADER, '_aca;b;v;B'))).toEqual(['2: key-as-position']);
  });

  it('is asked about where the other rows have small letters too', async () => {
    expect(await problemIn(lines(HEADER, '_urro;b;v;b', 'Q?;sí;no;a'))).toMatchObject({
      code: 'pack-ambiguous-answer',
      settledBy: 'key',
    });
  });
});

it.each([
  ['Q?,x,y,z,"A,C",', 'Q? [several] *x|y|*z'],
  ['Q?,x,y,z,x|z,', 'Q? [several] *x|y|*z'],
  ['Q?,x,y,z,"C,A,B",order', 'Q? [order] z|x|y'],
  ['Q?,x,y,z,,Encuesta', 'Q? [poll] x|y|z'],
  ['Q?,,,,"3,5",number', 'Q? [number ±0] 3,5'],
  ['Q?,x,y,z,B,History', 'Q? x|*y|z'],
  ['Q?,,,,F,True/False', 'Q? True|*False'],
])('reads the kind of %j', async (row, result) => {
  expect(await outline(lines('Question,A,B,C,Correct,Type', row))).toEqual([result]);
});

it.each([
  ['Q?,x,y,A\nR?,x,y,z,C\nS?,x,y,B', '2: wider-row'],
  ['Question,A,B,Correct,Author\nQ?,x,y,A,Ana', '1: column-left-out'],
  ['Question,A,B,Correct,Points\nQ?,x,y,A,100', '2: value-left-out'],
  ['Question,Answer,Type\nQ?,1.000,number', '2: sign-as-decimal'],
  ['Question,Right,Wrong,Wrong\nIn Peru, which?,x,y', '2: maybe-cut'],
  ['Question,A,B,Correct\nWhat is https://example.org/a.png?,x,y,A', '2: picture-left-out'],
  ['Question,A,B,Correct,Type\nQ?,x,y,A,Rivers', '1: columns-guessed'],
  ['Madrid\nperro\ngato', '1: maybe-a-title'],
])('says what it guessed or left out of %j', async (file, notice) => {
  expect(await noticesIn(file)).toEqual([notice]);
});

it.each([
  ['1: columns-guessed', 'Pregunta;A;B;C;Correcta;Correcta', '¿Cuál?;x;y;z;A;B'],
  ['2: typed-as-choice', 'Question,Type,A,B,Correct', 'Peru: ___,Fill-in-the-Blank,Lima,Cusco,1'],
])('a doubtful key has the notice %s', async (expected, ...rows) => {
  expect(await noticesIn(lines(...rows))).toEqual([expected]);
});

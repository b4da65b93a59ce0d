import { expect, it } from 'vitest';
import { lines, outline, problemIn, questionsIn } from '../../../test/packs.ts';

it('reads both styles of option, with or without a gap between questions', async () => {
  const file = lines(
    'Unit 3',
    '',
    'Peru, then?',
    'A. Lima',
    'B. Quito',
    'ANSWER: A',
    'A. A. Milne',
    'wrote?',
    'A) Emma',
    'B) Pooh',
    '\tanswer: b',
  );
  expect(await outline(file)).toEqual([
    'Peru, then? *Lima|Quito',
    'A. A. Milne\nwrote? Emma|*Pooh',
  ]);
});

it.each([
  ['', 'no-right-answer'],
  ['ANSWER: A) x, B) y', 'several-right-answers'],
  ['ANSWER: B) x', 'unknown-right-answer'],
  ['ANSWER: C', 'unknown-right-answer'],
])('skips a question that ends in %j', async (end, code) => {
  const file = lines('Q?', 'A. x', 'B. y', 'ANSWER: B', '', 'R?', 'A. x', 'B. y', end);
  expect(await outline(file)).toEqual(['Q? x|*y', `6: ${code}`]);
});

it.each(['B) y', 'B. Y', 'B. It is not x, a common slip.'])('reads the answer %j', async (key) => {
  expect(await outline(lines('Q?', 'A. x', 'B. y', `ANSWER: ${key}`))).toEqual(['Q? x|*y']);
});

it('takes a category and a difficulty from the lines below the answer', async () => {
  const file = lines('Q?', 'A. x', 'B. y', 'ANSWER: B', 'Topic: Rivers', 'Difficulty: easy');
  expect(await questionsIn(file)).toMatchObject([
    { category: 'Rivers', difficulty: 1, explanation: null },
  ]);
});

it('names the cause when no question has its answer', async () => {
  expect((await problemIn(lines('Q?', 'A. x', 'B. y'))).params).toEqual({
    cause: { row: 1, code: 'no-right-answer' },
  });
});

it.each([
  [
    'from a chat',
    'Here is your quiz:\n\n### Unit 1\n\n**1. Q?**\n\n- A) x\n- B) y\n\n✅ **Correct answer:** B) y\n\n---\n\n**2. R?**\n\n- A) x\n- B) y\n\n**Answer: A**\n\nEnjoy!',
  ],
  [
    'from a word processor',
    '1.\tQ?\n\na.\tx\n\nb.\ty\n\nSolución: b\n\n2.\tR?\n\na.\tx\n\nb.\ty\n\nSolución: a',
  ],
  ['with the key at the end', '1. Q?\na) x\nb) y\n2. R?\na) x\nb) y\n\nAnswers: 1-B, 2-A'],
  ['with a list of answers', '1. Q?\na) x\nb) y\n2. R?\na) x\nb) y\nSoluciones\n1. b) y\n2. a) x'],
  ['with the options on one line', 'Q?\n(a) x  (b) y\nAns: y\nR? a) x b) y\nAns: a'],
  ['with ticks or bold type', 'Question 1: Q?\nA: x\nB: y ✓\nQuestion 2:\nR?\n**A: x**\nB: y'],
  ['with numbered options', 'Q?\n1) x\n2) y\nAnswer: 2\n\nR?\n1) x\n2) y\nAnswer: 1'],
  ['with bare options', 'Q?\nx\ny\nAnswer: y\n\nR?\nA x\nB y\nAnswer: A'],
  [
    'from a web page',
    'Q?\n- [ ] a) x\n- [ ] b) y\n<details>\n<summary>See</summary>\n*Answer: b) y*\n</details>\nR?\nSelect one:\na. x\nb. y\nFeedback\nThe correct answer is: x',
  ],
  ['with a lone letter below', 'Q?\na) x\nb) y\nB\n\nR?\na) x\nb) y\nA'],
  [
    'with named parts',
    'Question: Q?\nOptions:\nA) x\nB) y\nAns. (B)\n\nQuestion: R?\nA) x\nB) y\nAnswer - A',
  ],
  ['with the answer above bare letters', '#Q Q?\n^ y\nA x\nB y\n\n#Q R?\n^ x\nA x\nB y'],
  ['on one line each', '1) Q? a) x b) y. Respuesta: b\n2) R? a) x b) y (Answer: a)'],
  ['as task lists', '1. Q?\n   - [ ] x\n   - [x] y\n\n2. R?\n[*] x\n[ ] y'],
  [
    'with named options',
    'Q?\nOption a: x\nOption b: y\nAnswer: b\nR?\nOpción A) x\nOpción B) y\nAnswer: A',
  ],
  ['with bullets', 'Q?\n- x\n- y\nAnswer: y\n\nR?\n• x\n• y\nAnswer: x'],
])('reads questions %s', async (_, file) => {
  expect(await outline(file)).toEqual(['Q? x|*y', 'R? *x|y']);
});

it.each([
  ['Q?\nA. x\nB. y\nC. z\nANSWER: A, C', 'Q? [several] *x|y|*z'],
  ['Q?\nA. x\nand more\nB. y\nANSWER: A', 'Q? *x and more|y'],
  ['Which hold?\n1. p\n2. q\nA. x\nB. y\nANSWER: A', 'Which hold?\n1. p\n2. q *x|y'],
  ['Q?\nA. SELECT *\nB. *p\nANSWER: A', 'Q? *SELECT *|*p'],
  ['Q?\nA. A. Smith and B. Jones\nB. y\nANSWER: B', 'Q? A. Smith and B. Jones|*y'],
  ['Q?\na) w b) x\nc) y d) z\nAnswer: c', 'Q? w|x|*y|z'],
  ['Q?\na) w\tc) y\nb) x\td) z\nAnswer: b', 'Q? w|*x|y|z'],
  ['Q?\na) Bogota\nb) Bogotá\nAnswer: Bogotá', 'Q? Bogota|*Bogotá'],
  ['Q: Peru?\nA: Lima', 'Peru? [typed] Lima'],
  ['1. El hielo flota.\nRespuesta: Verdadero', 'El hielo flota. *Verdadero|Falso'],
])('reads %j', async (file, result) => {
  expect(await outline(file)).toEqual([result]);
});

it('keeps the feedback of text2qti out of questions and options', async () => {
  const file = lines(
    ...['1. Legs of an ant?', '... It is an insect.', '- Count again.'],
    ...['a) 8', '... That is a spider.', '*b) 6', '... Three a side.', ''],
    ...['2. A third?', '=   0.33 +- 0.01', '', '3. Our star?', '*   Sun', '*   The Sun'],
  );
  expect(await outline(file)).toEqual([
    'Legs of an ant? 8|*6',
    'A third? [number ±0.01] 0.33',
    'Our star? [typed] Sun|The Sun',
  ]);
  expect((await questionsIn(file))[0]?.explanation).toBe('It is an insect.\nThree a side.');
});

it.each([
  ['2', '1', ['Q? x|*y', 'R? *2|1']],
  ['0', '1', ['Q? *x|y', 'R? 2|*1']],
  ['7', '2', ['R? 2|*1', '1: unknown-right-answer']],
])('takes the lone digits %s and %s under the options as keys', async (first, second, read) => {
  const file = lines('Q?', 'A. x', 'B. y', first, '', 'R?', 'A. 2', 'B. 1', second);
  expect(await outline(file)).toEqual(read);
});

it('does not take the number of the next question as a key', async () => {
  const file = lines('1', 'Q?', 'A. x', 'B. y', '2', 'R?', 'A. x', 'B. y');
  expect((await problemIn(file)).code).toBe('pack-nothing-usable');
});

it('tells a lone key from the lone number of the next question', async () => {
  const file = lines('1', 'Q?', 'A. x', 'B. y', '2', '2', 'R?', 'A. x', 'B. y', '1');
  expect(await outline(file)).toEqual(['Q? x|*y', 'R? *x|y']);
});

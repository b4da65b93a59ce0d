import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../kit/lists.ts';
import { seededRandom } from '../kit/random.ts';
import { questionFromPack } from './from-pack.ts';
import { rightAnswer } from './marking.ts';
import { describeAnswer } from './notation.ts';
import { shuffleAnswers } from './shuffle.ts';

const PLAIN = ['Whale', 'Trout', 'Bat'];

function dealt(item, seed) {
  const notes = { question: 'Which?', category: null, difficulty: null, explanation: null };
  return shuffleAnswers(questionFromPack({ ...notes, ...item }), seededRandom(String(seed)));
}

function orders(item) {
  return [...new Set(range(40).map((seed) => dealt({ correct: 0, ...item }, seed).answers.join()))];
}

test('the key follows its options, in every kind of question', () => {
  const item = fc
    .uniqueArray(fc.stringMatching(/^[a-f ]{1,3}$/), { minLength: 2, maxLength: 6 })
    .chain((answers) =>
      fc.oneof(
        fc.nat(answers.length - 1).map((correct) => ({ answers, correct })),
        fc
          .subarray([...answers.keys()], { minLength: 1 })
          .map((correct) => ({ type: 'several', answers, correct })),
        fc.constant({ type: 'order', answers }),
      ),
    );
  fc.assert(
    fc.property(item, fc.nat(), (written, seed) => {
      const { answers, correct } = dealt(written, seed);
      const meant = [written.correct ?? [...answers.keys()]].flat().map((i) => written.answers[i]);
      const marked = [correct].flat().map((index) => answers[index]);
      expect(answers.toSorted()).toEqual(written.answers.toSorted());
      if (written.type === 'several') expect(marked.toSorted()).toEqual(meant.toSorted());
      else expect(marked).toEqual(meant);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('three items are never shown in the right order, even when asked to keep it', () => {
  const shown = orders({ type: 'order', answers: PLAIN, keepOrder: true });
  expect(shown).toHaveLength(5);
  expect(shown).not.toContain(PLAIN.join());
  const question = dealt({ type: 'order', answers: PLAIN }, 1);
  expect(describeAnswer(question, rightAnswer(question))).toBe('Whale, Trout, Bat');
});

test.each([
  'All of the mentioned',
  'None of the above',
  'Todas las anteriores',
  'Ninguna de las mencionadas',
])('"%s" stays last', (last) => {
  const shown = orders({ answers: [...PLAIN, last] });
  expect(shown).toHaveLength(6);
  expect(shown.filter((order) => !order.endsWith(last))).toEqual([]);
});

test.each([
  { answers: [...PLAIN, 'Las alternativas a y c son correctas'] },
  { answers: [...PLAIN, 'A mix of a and c'] },
  { answers: [...PLAIN, 'Las dos primeras'] },
  { answers: [...PLAIN, 'The first and the third'] },
  { answers: [...PLAIN, 'Both (a) & (c)'] },
  { answers: [...PLAIN, 'Todas menos la b'] },
  { answers: [...PLAIN, '1 y 3 son correctas'] },
  { answers: ['Whale', 'Bat', 'Both of the above', 'Trout'] },
  { answers: PLAIN, explanation: 'La respuesta correcta es A. Respira aire.' },
  { answers: PLAIN, explanation: 'B is a fish.' },
  { answers: PLAIN, explanation: 'La primera opción es un mamífero.' },
  { answers: PLAIN, explanation: 'La correcta es la a, porque respira aire.' },
  { answers: PLAIN, question: 'Which? a) a whale b) a trout c) a bat' },
  { answers: PLAIN, keepOrder: true },
])('the options keep their order in %j', (item) => {
  expect(orders(item)).toEqual([item.answers.join()]);
});

test.each([
  { answers: PLAIN, explanation: 'A whale breathes air, even at 0 °C.' },
  { answers: PLAIN, explanation: 'Sale a respirar y a jugar.' },
  { answers: ['La primera guerra', 'Vitamin C', 'A dog'] },
])('the options are shuffled in %j', (item) => {
  expect(orders(item)).toHaveLength(6);
});

test('an option that is a letter goes under that letter', () => {
  expect(orders({ answers: ['b', 'v'] })).toEqual(['v,b']);
  expect(dealt({ answers: ['e', 'a', 'o'], correct: 1 }, 1)).toMatchObject({
    answers: ['a', 'e', 'o'],
    correct: 0,
  });
});

test.each([
  'Todo lo anterior',
  'Nada de lo anterior',
  'Todos los de arriba',
  'Everything above',
  'The above two',
  'La segunda es correcta',
  'N.A.',
])('the option "%s" keeps the others in their places', (last) => {
  expect(orders({ answers: [...PLAIN, last] })).toHaveLength(1);
});

test.each([
  'La tercera es la buena',
  'The last one is right',
  'Es la primera, porque mama.',
  'b is right because it flies',
  'La d es falsa',
  'La 2.ª opción',
  'R: a',
])('the explanation "%s" keeps the options in their places', (explanation) => {
  expect(orders({ answers: PLAIN, explanation })).toHaveLength(1);
});

test.each(['The first whales had legs.', 'Fue la primera en volar.'])(
  'the explanation "%s" names no option',
  (explanation) => {
    expect(orders({ answers: PLAIN, explanation })).toHaveLength(6);
  },
);

test.each(['True,False', 'Verdadero,Falso', 'Sí,No'])('%s keep their places', (pair) => {
  expect(orders({ answers: pair.split(',') })).toEqual([pair]);
});

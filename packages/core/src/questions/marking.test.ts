import { expect, test } from 'vitest';
import { isRight } from './marking.ts';
import { formatAnswer, readAnswer, shownOf } from './notation.ts';

/** Whether a typed line is right, or the code with which it is refused. */
function mark(key, typed) {
  const answer = readAnswer(typed, shownOf(key));
  if (!answer.ok) return answer.problem.code;
  // A record holds the notation, which must read back as the same answer.
  expect(readAnswer(formatAnswer(answer.value), shownOf(key))).toEqual(answer);
  return isRight(key, answer.value);
}

test.each([
  ['EE. UU.', 'ee uu', true],
  ['EE. UU.', 'EEUU', true],
  ['Bogotá', ' BOGOTA. ', true],
  ['Bogotá', 'Bogota\u0301', true],
  ['año', 'AÑO', true],
  ['año', 'ano', false],
  ['São Paulo', 'sao paulo', true],
  ["don't", 'dont', true],
  ['COVID-19', 'covid 19', true],
  ['C++', 'c', false],
  ['C#', 'c', false],
  ['?', '?', true],
  ['?', '!', false],
  ['-5', '5', false],
  ['-5', '− 5', true],
  ['x = -1', 'x=1', false],
  ['x = -1', 'X=-1', true],
  ['y = -x', 'y=x', false],
  ['y = -x', 'y = − x', true],
  ['$-\\sin x$', 'sin x', false],
  ['$-\\sin x$', '-sin x', true],
  ['$x$', '-x', false],
  ['$10^{-3}$', '10^-3', true],
  ['$10^{-3}$', '10^(-3)', true],
  ['2(x+1)', '2x+1', false],
  ['2(x+1)', '2 (X + 1)', true],
  ['$\\frac{x+1}{2}$', 'x+1/2', false],
  ['$\\frac{x+1}{2}$', '(x+1)/2', true],
  ['v = d/t', 'v=dt', false],
  ['$\\sin x$', 'sin(x)', true],
  ['-ar', 'ar', true],
  ['1, 2, 3', '1,2,3', true],
  ['1, 2, 3', '1 2 3', true],
  ['1, 2, 3', '123', false],
  ['(2,3)', '(2, 3)', true],
  ['20 °C', '20ºC', true],
  ['3,5', '35', false],
  ['3,5', '3.5', true],
  ['3,5 kg', '3.5kg', true],
  ['0,5', '.5', true],
  ['5', '.5', false],
  ['5', '5.', true],
  ['1/2', '12', false],
  ['1/2', '1 / 2', true],
  ['1 1/2', '11/2', false],
  ['1939-1945', '1939 – 1945', true],
  ['1000', '1.000', true],
  ['1', '1.000', true],
  ['1.000', '1000', true],
  ['1.000', '1', false],
  ['007', '7', false],
  ['2³', '23', false],
  ['$x^2$', 'x²', true],
  ['$x^2$', 'x^2', true],
  ['H₂O', 'h2o', true],
  ['東京', '東京', true],
  ['東京', '京都', false],
  ['Lima', '  ', 'no-answer'],
])('the typed answer %s, given as "%s": %s', (accepted, typed, result) => {
  expect(mark({ type: 'typed', answers: ['other', accepted], exact: false }, typed)).toBe(result);
});

test.each([
  ['camión', 'camión.', true],
  ['camión', 'camio\u0301n', true],
  ['camión', 'camion', false],
  ['Lima', 'lima', false],
  ['a ver', 'a  ver', true],
  ['a ver', 'aver', false],
  ["don't", 'don’t', true],
  ["don't", 'dont', false],
])('the spelling %s, given as "%s": %s', (accepted, typed, result) => {
  expect(mark({ type: 'typed', answers: [accepted], exact: true }, typed)).toBe(result);
});

test.each([
  ['56', 0, '56,0', true],
  ['56', 0, '-56', false],
  ['3.14', 0.01, '3,15', true],
  ['3.14', 0.01, '3.13', true],
  ['3.14', 0.01, '3.151', false],
  ['3.142', 0, '3142', false],
  ['1000', 0, '1.000', true],
  ['1', 0, '1.000', true],
  ['1234567.5', 0, '1.234.567,5', true],
  ['1234567.5', 0, '1,234,567.5', true],
  ['0.5', 0, '1/2', true],
  ['56', 0, 'fifty-six', 'not-a-number'],
  ['56', 0, '0x38', 'not-a-number'],
  ['56', 0, '1e999', 'not-a-number'],
])('the number %s ± %s, given as "%s": %s', (value, tolerance, typed, result) => {
  expect(mark({ type: 'number', answers: [value], tolerance }, typed)).toBe(result);
});

const answers = ['2', '3', '4', 'EE. UU.'];

test.each([
  ['A,C', true],
  ['c a', true],
  ['ac', true],
  ['A y C', true],
  ['A', false],
  ['A,B,C', false],
  ['A,A', 'not-options'],
  ['A,E', 'not-options'],
  ['', 'not-options'],
])('several answers, given as "%s": %s', (typed, result) => {
  expect(mark({ type: 'several', answers, correct: [0, 2] }, typed)).toBe(result);
});

test.each([
  ['C,A,D,B', true],
  ['cadb', true],
  ['A,C,D,B', false],
  ['C,A,D', 'not-an-order'],
])('an order, given as "%s": %s', (typed, result) => {
  expect(mark({ type: 'order', answers, correct: [2, 0, 3, 1] }, typed)).toBe(result);
});

test('an option can be typed without its punctuation', () => {
  expect(mark({ answers, correct: 3 }, 'ee uu')).toBe(true);
});

test('a poll takes an option and marks none right', () => {
  expect(mark({ type: 'poll', answers }, 'A')).toBe(false);
});

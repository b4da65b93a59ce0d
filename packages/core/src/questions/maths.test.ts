import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readableMaths, splitMaths } from './maths.ts';

test.each([
  ['Resuelve $x^2 - \\frac{1}{4} = 0$', 'Resuelve x² - 1/4 = 0'],
  ['$\\pm\\frac{1}{2}$', '±1/2'],
  ['¿$2$?', '¿2?'],
  ['\\(\\sqrt{2}\\) y \\(\\sqrt[3]{x+1}\\)', '√2 y ³√(x+1)'],
  ['$$\\frac{a+b}{2c}$$', '(a+b)/(2c)'],
  ['$2\\frac{1}{2}$', '2 1/2'],
  ['$\\frac{1}{2}x$', '(1/2)x'],
  ['$\\frac{1}{2}^2$', '(1/2)²'],
  ['$H_2O$, $10^{-3}$, $2^{a+b}$', 'H₂O, 10⁻³, 2^(a+b)'],
  ['$90^\\circ \\times \\pi$', '90° × π'],
  ['$\\sin x \\le 3\\text{ cm}$', 'sin x ≤ 3 cm'],
  ['$3\\,500\\%$', '3 500%'],
])('%s reads as %s', (text, readable) => {
  expect(readableMaths(text)).toBe(readable);
});

test.each([
  '$5 y $10',
  'Entre $5 y 10$ más',
  '$5-$10',
  '5$ o 7$',
  '5$/kg o 7$/kg',
  '$5, $10 o $15',
  'echo $HOME/$USER',
  '\\$x\\$',
])('%s is not maths', (text) => {
  expect(splitMaths(text)).toEqual([{ text, isMaths: false }]);
});

test('no TeX throws, however it is broken', () => {
  const token = fc.constantFrom(
    ...'{ } [ ] ^ _ \\ \\frac \\sqrt \\text \\constructor x 2'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(token, { maxLength: 30 }), (tokens) => {
      expect(readableMaths(`\\(${tokens.join('')} \\)`)).not.toMatch(/undefined|native/);
    }),
    { seed: 1 },
  );
});

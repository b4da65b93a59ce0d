import { expect, it } from 'vitest';
import { lines, outline, questionsIn } from '../../../test/packs.ts';

it('reads titles, comments, categories and feedback', async () => {
  const file = lines(
    '// Unit 3',
    '$CATEGORY: $course$/Maps',
    '',
    '::One::Peru?{',
    '~Quito#No',
    '=Lima#Since 1535',
    '}',
  );
  expect(await questionsIn(file)).toEqual([
    {
      type: 'choice',
      question: 'Peru?',
      answers: ['Quito', 'Lima'],
      correct: 1,
      category: 'Maps',
      difficulty: null,
      explanation: 'Since 1535',
    },
  ]);
});

it.each([
  ['The sun is a star.{T}', ['The sun is a star. *True|False']],
  ['El sol es un planeta.{FALSE}', ['El sol es un planeta. Verdadero|*Falso']],
  [String.raw`1\=1 \{a\}\: {=\~x ~\#y}`, ['1=1 {a}: *~x|#y']],
  ['Cats {~bark =purr} a lot.', ['Cats _____ a lot. bark|*purr']],
  ['Q?{~%100%x ~y} // easy', ['Q? *x|y']],
  ['Q?{~%50%x ~%50%y ~%-100%z}', ['Q? [several] *x|*y|z']],
  ['Q?{=Lima =lima =%50%Peru}', ['Q? [typed] Lima|lima']],
  ['Pi?{#3.14:0.01}', ['Pi? [number ±0.01] 3.14']],
  ['Q?{#0.1..0.5}', ['Q? [number ±0.2] 0.3']],
  ['Q?{#\n=1822:0#Yes\n=%50%1822:2\n}', ['Q? [number ±0] 1822']],
  ['Q?{\n~x = 2\n=x = 3\n}', ['Q? x = 2|*x = 3']],
  ['[html]2<sup>3</sup> &lt; H<sub>2</sub>O?{=<b>x</b> ~[plain]<b>}', ['2³ < H₂O? *x|<b>']],
  ['What is <b>?{=x ~y}', ['What is <b>? *x|y']],
  ['::Q?::{=x ~y}', ['Q? *x|y']],
  ['Q?{=x ~y}\nR?\n{~x =y}', ['Q? *x|y', 'R? x|*y']],
])('reads %j', async (file, result) => {
  expect(await outline(file)).toEqual(result);
});

it.each([
  ['{}', 'unsupported-type'],
  ['{=a -> 1 =b -> 2}', 'unsupported-type'],
  ['{#many}', 'not-a-number'],
  ['{=x =y ~z}', 'several-right-answers'],
  ['{~x ~y}', 'no-right-answer'],
])('skips %s', async (answers, code) => {
  expect(await outline(lines('Q?{=x ~y}', '', '// Next', `R?${answers}`))).toEqual([
    'Q? *x|y',
    `4: ${code}`,
  ]);
});

it.each([
  [
    String.raw`Half of $\frac{1}{2}$?{=$\frac{1}{4}$ ~1}`,
    String.raw`Half of $\frac{1}{2}$? *$\frac{1}{4}$|1`,
  ],
  ['El sol es frío.{FALSO}', 'El sol es frío. Verdadero|*Falso'],
  ['Q?{~%33,3%x ~%66,7%y ~z}', 'Q? [several] *x|*y|z'],
  [
    '[html]<table><tr><td>1</td><td>2</td></tr><tr><th>3</th><td>4</td></tr></table>{T}',
    '1 | 2\n3 | 4 *True|False',
  ],
  [`[html]Q?<img src="data:image/png;base64,${'A'.repeat(200_000)}">{=x ~y}`, 'Q? *x|y'],
])('reads what people write for Moodle: %#', async (file, item) => {
  expect(await outline(file)).toEqual([item]);
});

it('gives each question its own lines, with no gap between them', async () => {
  const file = 'Q?{=x ~y}\nR?\nChoose one.{~x =y}';
  expect(await outline(file)).toEqual(['Q? *x|y', 'R?\nChoose one. x|*y']);
});

it.each([
  ['Solve it {\n=y = 7\n=7 =seven\n}', 'Solve it [typed] y = 7|7|seven'],
  ['Which note? {=F# ~F ~G#}', 'Which note? *F#|F|G#'],
  ['Which vitamin? {=C# ~D#}', 'Which vitamin? *C|D'],
  ['How many? {#4}.', 'How many? [number ±0] 4'],
  ['Sort them {>3 ALL\nant\ncat\ncow\n}', 'Sort them [order] ant|cat|cow'],
  ['Largest ocean? {Pacific}', 'Largest ocean? [typed] Pacific'],
  ['[html]<p>Is m<n?</p>{=Set<Item> ~<b>no</b>}', 'Is m<n? *Set<Item>|no'],
])('reads %j as its author meant it', async (file, read) => {
  expect(await outline(file)).toEqual([read]);
});

it.each(['It is {1:MC:=big~small}.', '[html]Which? {=a ~b ~<img src\\="c.png">}'])(
  'skips %j as a kind that cannot be played',
  async (file) => {
    expect(await outline(`Q? {T}\n\n${file}`)).toEqual(['Q? *True|False', '3: unsupported-type']);
  },
);

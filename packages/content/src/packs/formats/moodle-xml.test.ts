import { readPicture } from '@worldcraft/core/questions';
import { expect, it } from 'vitest';
import { noticesIn, outline, packIn, PICTURE } from '../../../test/packs.ts';

const quiz = (...questions: string[]) =>
  `<?xml version="1.0"?>\n<quiz>${questions.join('\n')}</quiz>`;
const answer = (fraction: number, text: string, more = '') =>
  `<answer fraction="${fraction}"><text>${text}</text>${more}</answer>`;
const question = (type: string, rest: string, html = 'Q?', files = '') =>
  `<question type="${type}"><questiontext format="html"><text><![CDATA[${html}]]></text>${files}</questiontext>${rest}</question>`;
const OPTIONS = answer(0, '007') + answer(100, '&lt;p&gt;2&lt;sup&gt;3&lt;/sup&gt;&lt;/p&gt;');

it.each([
  [question('multichoice', OPTIONS, '<p>a &lt; b</p><p>Q?</p>'), 'a < b\nQ? 007|*2³'],
  [
    question(
      'multichoice',
      `<single>false</single>${answer(50, 'x')}${answer(50, 'y')}${answer(-100, 'z')}`,
    ),
    'Q? [several] *x|*y|z',
  ],
  [question('truefalse', answer(0, 'true') + answer(100, 'false')), 'Q? True|*False'],
  [
    question('shortanswer', `<usecase>1</usecase>${answer(100, 'Lima')}${answer(0, '*')}`),
    'Q? [typed exact] Lima',
  ],
  [
    question('numerical', answer(100, '3.14', '<tolerance>0.01</tolerance>')),
    'Q? [number ±0.01] 3.14',
  ],
  [question('essay', ''), '1: unsupported-type'],
])('reads %s', async (xml, result) => {
  expect(await outline(quiz(xml, question('multichoice', OPTIONS)))).toContain(result);
});

it('takes the category, the feedback and the fixed order', async () => {
  const file = quiz(
    '<question type="category"><category><text>$course$/top/Maps</text></category></question>',
    question(
      'multichoice',
      `${OPTIONS}<shuffleanswers>0</shuffleanswers><generalfeedback><text>So</text></generalfeedback>`,
    ),
  );
  expect((await packIn(file)).items).toMatchObject([
    { category: 'Maps', explanation: 'So', keepOrder: true },
  ]);
});

it('takes a picture from the file, and none from a link', async () => {
  const image = '<img alt="A heart" src="@@PLUGINFILE@@/a%20b.png">Q?';
  const stored = (base64: string) =>
    `<file name="a b.png" path="/" encoding="base64">${base64}</file>`;
  const file = quiz(
    question('multichoice', OPTIONS, image, stored(PICTURE.split(',')[1])),
    question('multichoice', OPTIONS, image, stored('R0lGODlh')),
    question('multichoice', OPTIONS, '<img src="https://example.org/a.png">Q?'),
  );
  const { id } = readPicture(PICTURE).value;
  const pack = await packIn(file);
  expect(pack.items.map(({ picture }) => picture)).toEqual([
    { id, description: 'A heart' },
    undefined,
    undefined,
  ]);
  expect(pack.pictures).toEqual({ [id]: PICTURE });
  expect(await noticesIn(file)).toEqual(['2: picture-unusable', '3: picture-left-out']);
});

const HALF = '<mfrac><mn>1</mn><mrow><mi>n</mi><mo>+</mo><mn>2</mn></mrow></mfrac>';

it.each([
  [question('truefalse', answer(0, 'true') + answer(1, 'false')), 'Q? True|*False'],
  [
    question(
      'multichoice',
      answer(50, 'x').replace('50', '49,5') + answer(50, 'y') + answer(0, 'z'),
    ),
    'Q? [several] *x|*y|z',
  ],
  [
    question('multichoice', OPTIONS, `<math>${HALF}<annotation>tex</annotation></math>?`),
    '1/(n+2)? 007|*2³',
  ],
  [question('multichoice', `<name><text>Named?</text></name>${OPTIONS}`, ''), 'Named? 007|*2³'],
  [question('shortanswer', answer(100, 'Per&uacute;')), 'Q? [typed] Perú'],
])('reads what other programs write for Moodle: %#', async (written, read) => {
  expect(await outline(quiz(written))).toEqual([read]);
});

it('skips a question with a picture for an option', async () => {
  const pictured = question('multichoice', OPTIONS + answer(0, '&lt;img src="a.png"&gt;'));
  expect(await outline(quiz(question('multichoice', OPTIONS), pictured))).toEqual([
    'Q? 007|*2³',
    '2: unsupported-type',
  ]);
});

import { expect, it } from 'vitest';
import { outline, problemIn } from '../../../test/packs.ts';

it.each([
  ['signs before the options', 'The fish is:\n+Cod\n-Owl\n\nThe bird is:\n-Cod\n+Owl'],
  ['no question marks', 'Which one is a fish\nCod\nOwl\nAnt\nWhich one can fly\nOwl\nCod'],
  ['a question in each column', 'Ask,Which swims?,Which flies?\nOne,Cod,Ant\nTwo,Owl,Bat'],
  ['two delimiters', 'Which swims?#Owl#Cod#Ant|2\nWhich flies?#Bat#Cod#Ant|1'],
  ['options in brackets', 'Which swims? (Owl, Cod) Cod\nWhich flies? (Bat, Cod) Bat'],
  ['keys that name columns', 'Question,p,s,Answer\nWhich swims?,Owl,Cod,s\nAnd flies?,Bat,Cod,p'],
  ['two lists', '{"asked":["Which swims?","Which flies?"],"said":["Cod","Bat"]}'],
  ['YAML', '- question: Which swims?\n  options:\n    - Owl\n    - Cod\n  answer: 1'],
  ['a program', 'const all = [{\n  question: "Which swims?",\n  answer: "Cod",\n}];'],
])('refuses questions with %s, and says why', async (_, file) => {
  expect((await problemIn(file)).code).toBe('pack-unknown-layout');
});

it('reads as words what was chosen to be', async () => {
  const file = 'what a nice day\nhow do you do\nhello';
  expect(await problemIn(file)).toMatchObject({ params: { row: 1 }, settledBy: 'as' });
  expect(await outline(file, { as: 'words' })).toHaveLength(3);
});

it.each([
  'Which swims?\nWhich flies?\nWhich digs?\nOf cod, owl and ant\nWhich sings?',
  'Sea: which swims?,Owl,Cod,Ant\nAir: which flies?,Bat,Eel,Elk',
  '1 + 1?,3,4,2\n6 + 6?,10,12,14\n3 - 2?,5,4,1\n5 + 5?,10,11,12',
])('makes up no answers for %j', async (file) => {
  expect((await problemIn(file)).code).toBe('pack-no-answer-column');
});

it.each([
  ['hashes', 'Which swims?#Owl#Cod#2\nWhich flies?#Bat#Eel#1'],
  ['double bars', 'Which swims?||Owl||Cod||B\nWhich flies?||Bat||Eel||A'],
  ['colons in a cell', 'Which swims?|Owl:::Cod|2\nWhich flies?|Bat:::Eel|1'],
  ['line ends alone', 'Which swims?\nB\nOwl\nCod\nWhich flies?\nA\nBat\nEel'],
])('reads cells parted by %s', async (_, file) => {
  expect(await outline(file)).toEqual(['Which swims? Owl|*Cod', 'Which flies? *Bat|Eel']);
});

it('prefers a star to a number that could be a key', async () => {
  expect(await outline('2 + 2?\n3\n4*\n5\n6\n\nWhich swims?\nCod*\nOwl\nAnt\nBat')).toEqual([
    '2 + 2? 3|*4|5|6',
    'Which swims? *Cod|Owl|Ant|Bat',
  ]);
});

it.each(['1. cod   3. owl\n2. eel 4. bat', 'cod    owl    eel    bat'])(
  'reads the words side by side in %j',
  async (file) => {
    expect(await outline(file)).toEqual(['cod', 'owl', 'eel', 'bat']);
  },
);

it.each([
  ['lettered', `Q?\nA. x\nB. y\nANSWER: A\nR?\n${'and\n'.repeat(20_000)}`, 'pack-text-too-long'],
  ['GIFT', `Q?{=x ~y}\n\nR?{\n${'~z\n'.repeat(20_000)}}`, 'pack-text-too-long'],
  ['XML', `<quiz><question ${'a '.repeat(20_000)}/></quiz>`, 'pack-bad-xml'],
])('gives up on one endless %s question', async (_, file, code) => {
  expect((await problemIn(file)).code).toBe(code);
});

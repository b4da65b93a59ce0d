import { expect, test } from 'vitest';
import {
  cellsOf,
  drawScene,
  FRIENDS,
  gallery,
  LONG_NAMES,
  NARROW,
  type Scene,
  SPANISH_ASCII,
  TERSE,
  WATCHING,
} from '../../test/scenes.ts';
import { toPlain } from '../text/output.ts';

const question = {
  id: 'planet',
  category: 'science',
  difficulty: 1,
  question: 'Which planet of the Solar System takes the least time to go round the Sun?',
  answers: ['Venus', 'Mercury', 'Mars', 'Neptune, though it is the farthest of the eight'],
  correct: 1,
  explanation: 'Its year lasts 88 days.',
};
const dealOf = (change = {}) => ({ questions: Array(10).fill({ ...question, ...change }) });
const deal = dealOf();
const spanish = dealOf({
  question: '¿Qué planeta tarda menos en dar la vuelta al Sol?',
  answers: ['Venus', 'Mercurio', 'Marte', 'Júpiter', 'Saturno', '海王星'],
});

test('draws its scenes', async () => {
  const page = await gallery('trivia', {
    'Third question': { deal, moves: ['B', 'B'] },
    'Pause on a right answer, narrow': { deal, moves: ['B'], paused: true, ...NARROW },
    'Wrong, six options, Spanish, ASCII': {
      deal: spanish,
      moves: ['B', 'C'],
      ...NARROW,
      ...SPANISH_ASCII,
    },
    'Out of time, too low for a card': { deal, options: { seconds: 10 }, moves: [null], height: 7 },
    Terse: { deal, ...TERSE },
  });
  await expect(page).toMatchFileSnapshot('golden/trivia.txt');
});

const several = dealOf({
  type: 'several',
  question: 'Which are planets?',
  answers: ['Venus', 'The Moon', 'Mars', 'The Sun'],
  correct: [0, 2],
});
const order = dealOf({
  type: 'order',
  question: 'From the Sun outwards:',
  answers: ['Earth', 'Mars', 'Venus'],
  correct: [2, 0, 1],
});
const typed = dealOf({
  type: 'typed',
  question: 'What does it print?\n\nfor n in range(1):\n    print("a  b", n)  # a long comment',
  answers: ['a b 0'],
  exact: false,
});
const number = dealOf({
  type: 'number',
  question: 'If $r^2 = \\frac{1}{2}$, what is its area?',
  picture: { id: 'circle', description: 'A circle of radius r' },
  answers: ['1.57'],
  tolerance: 0.01,
});
const picks = (...cells: string[]) => cells.map((cell) => ({ kind: 'pick', cell }) as const);

test('draws every kind of question', async () => {
  const page = await gallery('trivia', {
    'Several, two ticked': { deal: several, gestures: picks('A', 'D'), ...NARROW },
    'Several, wrong': { deal: several, moves: ['A,D'], ...NARROW },
    'Several, terse': { deal: several, ...TERSE },
    'Order, whole, Spanish, ASCII': {
      deal: order,
      gestures: picks('C', 'A', 'B'),
      ...NARROW,
      ...SPANISH_ASCII,
    },
    'Order, wrong': { deal: order, moves: ['C,B,A'], ...NARROW },
    'Order, begun, too low for a card': { deal: order, gestures: picks('C'), height: 6 },
    'Typed, with code': { deal: typed, ...NARROW },
    'Typed, wrong, terse': { deal: typed, moves: ['ab1'], ...TERSE },
    'Typed, out of time': { deal: typed, options: { seconds: 5 }, moves: [null], ...NARROW },
    'Number, near enough': { deal: number, moves: ['1,575'], paused: true, ...NARROW },
  });
  await expect(page).toMatchFileSnapshot('golden/trivia-kinds.txt');
});

test('draws lives, and runs of any length', async () => {
  const run = (length: number) => ({ questions: Array(length).fill(question) });
  const moves = ['B', 'A', 'B'];
  const page = await gallery('trivia', {
    'Three lives': { deal, options: { lives: 3 }, moves, ...NARROW },
    'Nineteen, to the end': { deal: run(19), options: { lives: 0 }, moves, ...NARROW },
    'Two hundred, ten lives, Spanish, ASCII': {
      deal: run(200),
      options: { lives: 10 },
      moves,
      ...NARROW,
      ...SPANISH_ASCII,
    },
    Terse: { deal, options: { lives: 3 }, moves, ...TERSE },
  });
  await expect(page).toMatchFileSnapshot('golden/trivia-runs.txt');
});

test('draws a duel', async () => {
  const duellists = ['easy', 'hard'].map((level) => ({ level, language: 'en' }));
  const duel = (length: number, first: string, second: string): Scene => ({
    ...FRIENDS,
    deal: { questions: Array(2 * length).fill(question), duellists },
    moves: ([0, 1] as const).flatMap((seat) =>
      Array.from(seat === 0 ? first : second, (letter): [0 | 1, string] => [seat, letter]),
    ),
  });
  const page = await gallery('trivia', {
    'Seat 1, behind': { ...duel(10, 'BABBA', 'BA'), seat: 1 },
    'Pause, long names': { ...duel(10, 'BA', 'B'), paused: true, ...NARROW, names: LONG_NAMES },
    'Fifty each': { ...duel(50, 'BA', 'BBBBBBBBBBBA'), ...NARROW },
    'Too low for a card': { ...duel(10, 'BA', 'BB'), ...NARROW, height: 10, names: LONG_NAMES },
    Terse: { ...duel(10, 'BA', 'B'), ...TERSE },
    Waiting: duel(5, 'BABBB', 'AB'),
    'Waiting, Spanish, ASCII': { ...duel(10, 'BABBBBBABB', 'AB'), ...NARROW, ...SPANISH_ASCII },
    Watched: { ...duel(50, 'BAB', 'AB'), ...WATCHING, ...NARROW },
    'Watched, terse': { ...duel(3, 'BAB', 'AB'), ...WATCHING, ...TERSE },
    Over: { ...duel(3, 'BAB', 'ABA'), seat: 1 },
  });
  await expect(page).toMatchFileSnapshot('golden/trivia-duel.txt');
});

test('has a cell that sends an answer of several letters', async () => {
  const cells = cellsOf(await drawScene('trivia', { deal: order }));
  expect([...cells.keys()]).toEqual(['A', 'B', 'C', 'send']);
});

test('does not show a word that is read aloud', async () => {
  const spoken = { type: 'typed', question: '', answers: ['rhythm'], exact: true, spoken: 'en' };
  const drawn = toPlain(await drawScene('trivia', { deal: dealOf(spoken) }));
  expect(drawn).toContain('Write the word that is read aloud.');
  expect(drawn).not.toContain('rhythm');
});

test('tags every line of an option with its letter', async () => {
  const cells = cellsOf(await drawScene('trivia', { deal, ...NARROW }));
  expect([...cells.keys()]).toEqual(['A', 'B', 'C', 'D']);
  expect(cells.get('D')).toMatch(/Neptune.*eight/);
});

test('points at no option when terse', async () => {
  expect(toPlain(await drawScene('trivia', { deal, ...TERSE }))).not.toContain('>');
});

test.each(['Cooking', 'constructor'])(
  'gives the unknown category %s the usual tone',
  async (category) => {
    const lines = await drawScene('trivia', { deal: dealOf({ category }) });
    expect(lines.flat().find(({ text }) => text === category)?.tone).toBe('accent');
  },
);

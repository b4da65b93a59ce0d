import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf } from '../../test/games.ts';
import { DIFFICULTIES, type Difficulty } from '../kit/common-options.ts';
import { range } from '../kit/lists.ts';
import { fleetProblem, shipCells } from '../games/battleship/fleet.ts';
import { readPlacements } from '../games/battleship/notation.ts';
import { readCell } from '../games/battleship/sea.ts';
import { ProtocolBot } from './protocol-bot.ts';

const RIM = 'A1h J3h C1v D10v A8h';
const content = contentOf({ words: [{ word: 'canción', category: 'music' }] });

function botOf(seed = 'seed', difficulty: Difficulty = 'master') {
  return new ProtocolBot({ difficulty, seed, content, language: 'en' });
}

/** The answers, each error cut down to its code. */
async function answers(bot: ProtocolBot, ...lines: string[]) {
  const given = [];
  for (const line of lines) given.push((await bot.answer(line)).replace(/:.*/, ''));
  return given;
}

async function shotsToSink(bot: ProtocolBot, text: string) {
  const ships = (readPlacements(text) ?? []).map((each) => ({
    ...each,
    left: new Set(shipCells(each)),
  }));
  await bot.answer('new battleship touching=yes');
  let shots = 0;
  for (; ships.some(({ left }) => left.size > 0); shots++) {
    const cell = readCell(await bot.answer('go')) ?? NaN;
    const struck = ships.find(({ left }) => left.delete(cell));
    const reply = !struck ? 'miss' : struck.left.size > 0 ? 'hit' : `sunk ${struck.ship}`;
    expect(await bot.answer(`tell ${reply}`)).toBe('ok');
  }
  return shots;
}

test.each([
  ['', 'unknown-command'],
  ['dance', 'unknown-command'],
  ['go', 'no-game'],
  ['x'.repeat(1001), 'too-long'],
  ['new', 'unknown-game'],
  ['new trivia', 'unknown-game'],
  ['new mastermind pegs=7', 'bad-setting'],
  ['new mastermind pegs', 'bad-setting'],
  ['new mastermind speed=3', 'bad-setting'],
  ['new mastermind pegs=4 colors=3 repeats=no', 'bad-setting'],
  ['new battleship touching=maybe', 'bad-setting'],
  ['new hangman lang=fr pattern=____', 'bad-setting'],
  ['new hangman lang=es', 'bad-setting'],
  ['new hangman lang=es pattern=_1_', 'bad-setting'],
  ['new rps variant=well', 'bad-setting'],
  ['new rps; tell rock', 'move-due'],
  ['new rps; go; go', 'reply-due'],
  ['new rps; go; tell spock', 'bad-reply'],
  ['new rps; place', 'no-fleets'],
  ['new tic-tac-toe; tell 1; tell 2', 'move-due'],
  ['new tic-tac-toe; tell 1; go; tell 5', 'bad-reply'],
  ['new mastermind; go; tell 3 2', 'bad-reply'],
  ['new mastermind; go; tell 3 1', 'contradiction'],
  ['new mastermind; go; tell 4 0; go', 'game-over'],
  ['new hangman lang=en pattern=___; go; tell ____', 'bad-reply'],
  ['new hangman lang=en pattern=___; go; tell xyz', 'contradiction'],
  ['new battleship; go; tell sunk carrier', 'contradiction'],
  ['new battleship; go; tell sunk yacht', 'bad-reply'],
  ['new battleship; reveal A1h A1h A1h A1h A1h', 'bad-reply'],
  [`new battleship; go; tell hit; reveal ${RIM}`, 'contradiction'],
])('"%s" ends in the error %s', async (script, code) => {
  const given = await answers(botOf(), ...script.split('; '));
  expect(given.pop()).toBe(`error ${code}`);
  expect(given.filter((answer) => answer.startsWith('error'))).toEqual([]);
});

test('an error changes nothing', async () => {
  const lines = ['new mastermind', 'go', 'tell 1 1', 'go', 'tell 0 1', 'go'];
  const noisy = lines.flatMap((line) => [line, 'tell 3 1', 'new mastermind pegs=0']);
  const sound = (await answers(botOf(), ...noisy)).filter((answer) => !answer.startsWith('error'));
  expect(sound).toEqual(await answers(botOf(), ...lines));
});

test('whoever moves first in tic-tac-toe is X', async () => {
  expect(await answers(botOf(), 'new tic-tac-toe', 'tell 1', 'go', 'tell 2', 'go')).toEqual([
    'ok',
    'ok',
    '5',
    'ok',
    '3',
  ]);
  expect((await answers(botOf(), ' NEW  tic-tac-toe ', 'go'))[1]).toMatch(/^[1379]$/);
});

test.each(DIFFICULTIES)(
  '%s keeps to one Mastermind strategy, which its seed picks',
  async (level) => {
    const lines = ['new mastermind', 'go', 'tell 1 1', 'go'];
    const bot = botOf('a', level);
    const first = await answers(bot, ...lines);
    expect(await answers(bot, 'new mastermind pegs=4', ...lines.slice(1))).toEqual(first);
    expect(await answers(botOf('b', level), ...lines)).not.toEqual(first);
  },
);

test('a hangman pattern keeps its spaces and shows accents', async () => {
  const bot = botOf();
  const word = 'la canción';
  let pattern = '__ _______';
  await bot.answer(`new hangman lang=es pattern=${pattern}`);
  while (pattern !== word) {
    const letter = await bot.answer('go');
    pattern = [...word]
      .map((own, place) => (own.replace('ó', 'o') === letter ? own : pattern[place]))
      .join('');
    expect(await bot.answer(`tell ${pattern}`)).toBe('ok');
  }
  expect(await answers(bot, 'go')).toEqual(['error game-over']);
});

test.each([true, false])(
  'with touching %s, each place gives a new legal fleet',
  async (touching) => {
    const start = `new battleship touching=${touching ? 'yes' : 'no'}`;
    const [, ...fleets] = await answers(botOf(), start, ...range(20).map(() => 'place'));
    expect(new Set(fleets).size).toBe(20);
    for (const fleet of fleets)
      expect(fleetProblem(readPlacements(fleet) ?? [], touching)).toBeUndefined();
  },
);

test.each(['revealed', 'sunk'])('it learns from a fleet that was %s', async (how) => {
  const bot = botOf();
  for (let game = 0; game < 5; game++) {
    if (how === 'sunk') await shotsToSink(bot, RIM);
    else await answers(bot, 'new battleship', `reveal ${RIM}`);
  }
  expect(await shotsToSink(bot, RIM)).toBeLessThanOrEqual(28);
  expect(await shotsToSink(botOf(), RIM)).toBeGreaterThan(35);
});

test("it carries a rival's throws from match to match", async () => {
  const bot = botOf();
  const match = ['new rps', ...range(3).flatMap(() => ['go', 'tell scissors'])];
  for (let count = 0; count < 10; count++) await answers(bot, ...match);
  expect((await answers(bot, ...match)).filter((answer) => answer !== 'ok')).toEqual([
    'rock',
    'rock',
    'rock',
  ]);
});

test('any lines get one line each', async () => {
  const replies = [
    'hit',
    'miss',
    'sunk patrol',
    'sunk submarine',
    '0 0',
    '1 1',
    '5',
    'rock',
    '____',
    'e___',
  ];
  const starts = [
    'tic-tac-toe',
    'rps',
    'battleship',
    'battleship touching=no',
    'mastermind',
    'hangman lang=en pattern=____',
  ];
  const step = fc.oneof(
    { weight: 20, arbitrary: fc.constantFrom(...replies).map((reply) => ['go', `tell ${reply}`]) },
    {
      weight: 1,
      arbitrary: fc
        .tuple(fc.constantFrom('new ', 'tell ', 'reveal ', ''), fc.string({ unit: 'binary' }))
        .map((parts) => [parts.join('')]),
    },
  );
  const script = fc.asyncProperty(
    fc.constantFrom(...DIFFICULTIES),
    fc.constantFrom(...starts),
    fc.array(step, { size: 'max', maxLength: 250 }),
    async (level, start, steps) => {
      const bot = botOf('any', level);
      for (const line of [`new ${start}`, ...steps.flat()])
        expect(await bot.answer(line)).toMatch(/^.+$/);
    },
  );
  await fc.assert(script, { seed: 5, numRuns: 60 });
});

import { expect, test } from 'vitest';
import { contentOf, mean } from '../../test/games.ts';
import type { GameId } from '../catalogue.ts';
import type { Difficulty } from '../kit/common-options.ts';
import { ARENA_GAMES } from './catalogue.ts';
import { Forfeit } from './forfeit.ts';
import { ProtocolBot } from './protocol-bot.ts';
import { estimate } from './statistics.ts';
import { arenaRules, type Contestant, playArena } from './tournament.ts';

const words = ['jazz', 'rhythm', 'ice cream', 'puzzle'].map((word) => ({ word, category: '' }));
const settings = { seed: 'arena', language: 'en', content: contentOf({ words }) } as const;
const level = (difficulty: Difficulty) => new ProtocolBot({ ...settings, difficulty });

async function bouts(game: GameId, contestant: Contestant, games: number, options = {}) {
  const all = [];
  for await (const bout of playArena({ ...settings, game, games, options }, contestant))
    all.push(bout);
  return all;
}

test.each(ARENA_GAMES)('in %s the master beats easy, and neither forfeits', async (game) => {
  const options = game === 'rps' ? { throws: 100 } : {};
  const easy = await bouts(game, level('easy'), 20, options);
  const master = await bouts(game, level('master'), 20, options);
  expect([...easy, ...master].filter(({ forfeit }) => forfeit)).toEqual([]);
  const lead = mean(master.map(({ score }) => score)) - mean(easy.map(({ score }) => score));
  expect((await arenaRules(game)).measure.better).toBe(lead > 0 ? 'higher' : 'lower');
});

test('every contestant is dealt the same fleets', async () => {
  const revealedTo = async (bot: Contestant) => {
    const lines: string[] = [];
    await bouts('battleship', { answer: (line) => (lines.push(line), bot.answer(line)) }, 3);
    return lines.filter((line) => line.startsWith('reveal'));
  };
  const fleets = await revealedTo(level('easy'));
  expect(new Set(fleets).size).toBe(3);
  expect(await revealedTo(level('master'))).toEqual(fleets);
});

test('as many games as codes deal each code once', async () => {
  const played = await bouts('mastermind', level('master'), 64, { pegs: 3, colors: 4 });
  expect(played.reduce((sum, { score }) => sum + score, 0)).toBe(206);
});

test.each([
  ['tic-tac-toe', '5', 0],
  ['mastermind', '1111', 11],
  ['hangman', 'q', 6],
  ['hangman', 'error no idea', 6],
  ['battleship', 'A1', 100],
  ['rps', 'spock', -1000],
] as const)(
  'in %s, always playing "%s" forfeits with the worst score',
  async (game, move, score) => {
    const stubborn = { answer: async (line: string) => (line === 'go' ? move : 'ok') };
    const forfeit = { code: 'illegal-move', params: { asked: 'go', answer: move } };
    expect(await bouts(game, stubborn, 1)).toEqual([{ score, won: false, forfeit }]);
  },
);

test('a forfeit costs that game alone', async () => {
  const bot = level('master');
  let games = 0;
  const answer = async (line: string) =>
    line.startsWith('new') && ++games === 2 ? 'what?' : bot.answer(line);
  const played = await bouts('mastermind', { answer }, 3);
  expect(played.map(({ forfeit }) => forfeit?.code)).toEqual([undefined, 'not-ok', undefined]);
});

test('a bot that never answers is waited for five times only', async () => {
  const answer = (asked: string) =>
    Promise.reject(new Forfeit({ code: 'timeout', params: { asked, seconds: 1 } }));
  const codes = (await bouts('rps', { answer }, 7)).map(({ forfeit }) => forfeit?.code);
  expect(codes).toEqual([...Array<string>(5).fill('timeout'), 'withdrawn', 'withdrawn']);
});

test.each([
  [[4], 4, null],
  [[1, 3], 2, 12.706],
  [[2, 4, 4, 4, 5, 5, 7, 9], 5, 1.787],
])("the interval of %j is Student's", (values, centre, margin) => {
  expect(estimate(values)).toEqual({ mean: centre, margin: margin && expect.closeTo(margin, 2) });
});

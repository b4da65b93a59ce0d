import { expect, test } from 'vitest';
import { context, play, share, start } from '../../../../test/games.ts';
import type { Difficulty } from '../../../kit/common-options.ts';
import { at, range } from '../../../kit/lists.ts';
import { rps } from '../index.ts';
import { learner } from '../learner.ts';
import { THROWS } from '../throws.ts';

/** The person's view after so many rounds of going through `habit` again and again. */
async function against(
  difficulty: Difficulty,
  habit: string[],
  rounds: number,
  variant = 'classic',
) {
  const match = start(rps, {}, { variant, wins: 1000 });
  const bot = rps.createBot(difficulty, context(difficulty));
  for (const round of range(rounds)) {
    play(match, at(habit, round % habit.length));
    play(match, await bot.move(match.view(1)));
  }
  return match.view(0);
}

test.each(['classic', 'lizard-spock'] as const)(
  'normal throws uniformly in %s, whatever its rival has done',
  async (variant) => {
    const view = { ...(await against('normal', ['rock'], 20, variant)), seat: 1 } as const;
    const bot = rps.createBot('normal', context(variant));
    const throws = await Promise.all(range(6000).map(() => bot.move(view)));
    for (const thrown of THROWS[variant]) {
      expect(Math.abs(share(throws, thrown) - 1 / THROWS[variant].length)).toBeLessThan(0.02);
    }
  },
);

test('easy mostly goes down the list', async () => {
  const { rounds } = await against('easy', ['rock'], 300);
  const places = rounds.map(({ throws }) => THROWS.classic.indexOf(throws[1]));
  const steps = places.slice(1).map((place, index) => (place - at(places, index) + 3) % 3);
  expect(share(steps, 1)).toBeCloseTo(0.9, 1);
});

test.each([
  [['rock'], 'classic'],
  [['rock', 'scissors'], 'classic'],
  [['rock', 'paper', 'scissors'], 'classic'],
  [['spock', 'lizard', 'paper'], 'lizard-spock'],
])('master exploits the habit %j', async (habit, variant) => {
  const { score } = await against('master', habit, 100, variant);
  expect(score[1]).toBeGreaterThan(80);
});

test('master remembers how a rival opens, and without that opens with anything', async () => {
  const memory = learner.learn(undefined, await against('normal', ['scissors'], 3));
  const view = start(rps, {}).view(1);
  const openings = (known = {}) =>
    Promise.all(range(30).map((seed) => rps.createBot('master', context(seed, known)).move(view)));
  expect(new Set(await openings({ memory }))).toEqual(new Set(['rock']));
  expect(new Set(await openings())).toEqual(new Set(THROWS.classic));
});

test('what is learnt adds up from game to game', async () => {
  const view = await against('normal', ['rock', 'paper'], 3);
  const { habits } = learner.learn(learner.learn(undefined, view), view);
  expect(habits).toMatchObject({ classic: { rock: 4, paper: 2 }, 'classic opening': { rock: 2 } });
});

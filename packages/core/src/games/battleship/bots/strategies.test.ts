import { expect, test } from 'vitest';
import { shotBy } from '../../../../test/battleship.ts';
import { context, mean, optionsOf, play, start } from '../../../../test/games.ts';
import { DIFFICULTIES, type Difficulty } from '../../../kit/common-options.ts';
import { range } from '../../../kit/lists.ts';
import { Random, seededRandom } from '../../../kit/random.ts';
import { SHIPS } from '../fleet.ts';
import { battleship, cellName, shipCells, type Shot } from '../index.ts';

const { game, dealer } = battleship;
const SPACED = 'A1h C1h E1h G1h I1h';

/** Seat 0 shoots at `fleet`, and seat 1 only ever passes the turn back. */
function targetPractice(fleet: string, touching: boolean) {
  const match = play(start(battleship, { first: 0, fleet }, { touching }), SPACED);
  const ships = match.view(0).fleet?.flatMap(shipCells);
  const misses = range(100)
    .filter((cell) => !ships?.includes(cell))
    .map(cellName);
  return {
    match,
    shoot(cell: string) {
      play(match, cell);
      if (match.toAct[0] === 1) play(match, misses.shift() ?? '');
    },
  };
}

async function nextShots(difficulty: Difficulty, fleet: string, shots: string, touching = true) {
  const { match, shoot } = targetPractice(fleet, touching);
  shots.split(' ').forEach(shoot);
  const moves = range(30).map((seed) =>
    battleship.createBot(difficulty, context(seed)).move(match.view(0)),
  );
  return [...new Set((await Promise.all(moves)).map(game.format))].sort();
}

async function meanShots(difficulty: Difficulty, touching: boolean) {
  const counts = [];
  for (const seed of range(25)) {
    const { fleet } = await dealer.deal(optionsOf(battleship, { touching }), context(seed));
    const { match, shoot } = targetPractice(fleet ?? '', touching);
    const bot = battleship.createBot(difficulty, context(`bot ${seed}`));
    while (!match.outcome) shoot(game.format(await bot.move(match.view(0))));
    counts.push(match.view(0).shots.length);
  }
  return mean(counts);
}

test.each([
  ['tries beside a hit', 'E4', ['D4', 'E3', 'E5', 'F4']],
  ['extends a line of hits', 'E4 E5', ['E3', 'E6']],
  ['turns back at a miss', 'E4 E3 E2', ['E5']],
  ['tries beside a line that was two ships', 'E4 F4 D4 G4', ['E3', 'E5', 'F3', 'F5']],
  ['returns to a ship that touched the one it sank', 'E4 F4 F5', ['D4', 'E3', 'E5']],
])('normal %s', async (_, shots, next) => {
  expect(await nextShots('normal', 'E3h A1h J1h J6h F4h', shots)).toEqual(next);
});

test.each(['normal', 'master'] as const)(
  '%s wastes no shot beside a sunk ship when ships may not touch',
  async (difficulty) => {
    const next = await nextShots(difficulty, 'A1h C1h J1h J6h E5h', 'E5 E6', false);
    expect(next.filter((cell) => /^[D-F][4-7]$/.test(cell))).toEqual([]);
  },
);

test.each([true, false])(
  'with touching %s, each difficulty needs fewer shots',
  async (touching) => {
    const easy = await meanShots('easy', touching);
    const normal = await meanShots('normal', touching);
    const master = await meanShots('master', touching);
    expect(easy).toBeGreaterThan(90);
    expect(normal).toBeLessThan(60);
    expect(master).toBeLessThan(normal);
  },
);

test.each(DIFFICULTIES)('%s shoots each cell once, however false the replies', async (level) => {
  for (const seed of range(12)) {
    const liar = seededRandom(`liar ${seed}`);
    const [hitRate, sinkRate] = [(seed % 4) / 3, (seed % 3) / 4];
    const bot = battleship.createBot(level, context(seed));
    const shots: Shot[] = [];
    while (shots.length < 100) {
      const cell = await shotBy(bot, { shots, touching: seed < 6 });
      const sunk = liar.next() < sinkRate ? liar.pick(SHIPS) : null;
      shots.push({ cell, hit: liar.next() < hitRate, sunk });
    }
    expect(new Set(shots.map(({ cell }) => cell)).size).toBe(100);
    await expect(shotBy(bot, { shots })).resolves.toBeTypeOf('number');
  }
});

test('a master that joins a game midway shoots as one that played it all', async () => {
  const { match, shoot } = targetPractice('E3h A1h J1h J6h F4h', true);
  let luck = seededRandom('');
  const random = new Random(() => luck.next());
  const seat = () => battleship.createBot('master', { ...context(0), random });
  const veteran = seat();
  while (!match.outcome) {
    const cells = [];
    for (const bot of [veteran, seat()]) {
      luck = seededRandom(`turn ${match.view(0).shots.length}`);
      cells.push(await shotBy(bot, match.view(0)));
    }
    expect(cells[0]).toBe(cells[1]);
    shoot(cellName(cells[0] ?? 0));
  }
});

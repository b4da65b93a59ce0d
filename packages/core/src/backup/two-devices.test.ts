import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, resign, TWO_PEOPLE } from '../../test/arcade.ts';
import { device, NOTHING } from '../../test/backups.ts';
import { dailyStatus } from '../challenges/daily.ts';
import { dealCodeOf, readDealCode } from '../challenges/deal-codes.ts';
import { ANONYMOUS, type Player } from '../players/player.ts';
import { progressOf } from '../progress/progress.ts';
import { historyRows } from '../progress/history-rows.ts';
import type { StoredGame } from '../storage/games.ts';

type Device = ReturnType<typeof device>;

const DAY = 86_400_000;
/** The first two both typed the same code. */
const FORMS = [
  ['Luisito', 'Luisfe@=g+'],
  ['Mariela', 'Luisfe@=g+'],
  ['Carlitos', 'Maria@=z+w'],
] as const;
const GUESTS = ['Ana', 'Luisito'];

const step = fc.record({
  on: fc.constantFrom(0, 1),
  does: fc.constantFrom(
    ...(['begin', 'quiz', 'daily', 'move', 'move', 'win', 'win', 'resign'] as const),
    ...(['deal', 'practise', 'sleep', 'guest', 'register', 'remove', 'restore'] as const),
  ),
  who: fc.nat(11),
  pick: fc.nat(17),
  bringsGames: fc.boolean(),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

async function everyone({ arcade }: Device): Promise<Player[]> {
  return [ANONYMOUS, ...(await arcade.roster.all())];
}

async function playOn(here: Device, record: StoredGame, { does, pick }: Step): Promise<void> {
  const session = await here.arcade.resume(record);
  if (does === 'resign') await resign(session);
  else if (record.game === 'trivia') {
    await play(session, pick % 2 === 0 ? 'right' : 'wrong');
    while (does === 'win' && !session.record.outcome) await play(session, 'right');
  } else if (does === 'win' && record.game === 'hangman') {
    await play(session, (record.deal as { word: string }).word);
  } else {
    const move = (record.game === 'hangman' ? 'aeiourstb' : '123456789').charAt(pick % 9);
    await session.submit((await session.settled()).decision, move);
  }
}

/** Plays the deal of a game of hangman, whose code is the same on both devices. */
async function playDeal(here: Device, player: Player): Promise<void> {
  const friend = device('friend');
  const session = await friend.start({ game: 'hangman' });
  await resign(session);
  const code = await dealCodeOf(session.record, friend.arcade.today());
  const deal = await readDealCode(code ?? '');
  expect(deal).toBeDefined();
  await here.start({ ...deal, player });
}

async function take(next: Step, here: Device, there: Device): Promise<void> {
  const { does, who, pick, bringsGames } = next;
  const players = await everyone(here);
  const player = players[who % players.length] ?? ANONYMOUS;
  const other = players[pick % players.length];
  const rival = other?.alias && other !== player ? other : 'human';
  const from = bringsGames && player.kind === 'guest' ? player : null;
  const open = await here.arcade.gameStore.unfinished();
  const record = open[pick % open.length];
  here.clock.advance(1000 * (pick % 3));
  if (does === 'begin') await play(await here.start({ ...TWO_PEOPLE, player, rival }), '5');
  else if (does === 'quiz') await play(await here.start({ game: 'trivia', player }), 'right');
  else if (does === 'practise')
    await play(await here.start({ game: 'trivia', player, options: { practice: true } }), 'right');
  else if (does === 'deal') await playDeal(here, player);
  else if (does === 'remove') await (player.alias === null || here.arcade.roster.remove(player));
  else if (does === 'sleep') for (const { clock } of [here, there]) clock.advance(DAY);
  else if (does === 'restore') await here.restore(await there.file());
  else if (does === 'guest') await here.arcade.roster.guest(GUESTS[pick % 2] ?? '', from);
  else if (does === 'register') {
    const [alias, cdia] = FORMS[pick % 3] ?? FORMS[0];
    const form = { alias, cdia, birthDate: '02/08/1986', level: pick < 9 ? null : `${pick}` };
    await here.arcade.roster.register(form, {}, from);
  } else if (does === 'daily') {
    const { puzzles } = await dailyStatus(here.arcade, player);
    if (puzzles.every((puzzle) => !puzzle.record)) await play(await here.openDaily(player), 'z');
  } else if (record) await playOn(here, record, next);
}

/** A game without its id, which may differ from one device to the other. */
function textOf({ seed, entries }: StoredGame): string {
  return `${seed} ${entries.map((entry) => JSON.stringify(entry)).join()}`;
}

async function stateOf(here: Device) {
  const { arcade } = here;
  const state = [];
  for (const player of await everyone(here)) {
    const { summary, standing, streak, bestStreak } = await progressOf(arcade, player);
    const { points, tallies, winsInARow, memories } = summary;
    const { puzzles } = await dailyStatus(arcade, player, '2023-01-01');
    const history = await arcade.gameStore.history(player.id);
    expect(await arcade.gameStore.latestFinished(player.id, 5)).toEqual(
      history.slice(-5).reverse(),
    );
    const rows = await historyRows(arcade, history, player.id);
    expect(rows.reduce((sum, row) => sum + row.points, 0)).toBe(points);
    state.push({
      who: player.kind === 'registered' ? `${player.alias} ${player.cdia}` : `${player.alias}`,
      finished: history.map(textOf),
      unfinished: (await arcade.gameStore.unfinished(player.id)).map(textOf).sort(),
      daily: puzzles.flatMap(({ record }) => (record?.outcome ? textOf(record) : [])),
      ...{ points, tallies, winsInARow, memories, standing, streak, bestStreak },
    });
  }
  const decks = new Set((await arcade.gameStore.unfinished()).flatMap(({ deck }) => deck ?? []));
  expect(new Set(await here.store.keys('decks'))).toEqual(decks);
  return state.sort((a, b) => a.who.localeCompare(b.who));
}

/** Plays a shared past on one device, copies it to the other, and lets them go their own ways. */
async function playApart(past: Step[], steps: Step[]): Promise<readonly [Device, Device]> {
  const [a, b] = [device('a'), device('b')];
  for (const each of past) await take(each, a, b);
  await b.restore(await a.file());
  b.clock.time = a.clock.time;
  for (const each of steps) await (each.on === 0 ? take(each, a, b) : take(each, b, a));
  return [a, b];
}

test('two devices that played on apart agree after a swap of backups, in any order', async () => {
  const histories = [
    fc.array(step, { minLength: 3, maxLength: 8 }),
    fc.array(step, { minLength: 10, maxLength: 30, size: 'max' }),
  ] as const;
  const property = fc.asyncProperty(...histories, async (past, steps) => {
    const ends = [];
    for (const order of ['a first', 'b first', 'at once']) {
      const [a, b] = await playApart(past, steps);
      const [first, second] = order === 'b first' ? [b, a] : [a, b];
      const before = [...(await stateOf(a)), ...(await stateOf(b))];
      const files = [await first.file(), await second.file()] as const;
      await first.restore(files[1]);
      await second.restore(order === 'at once' ? files[0] : await first.file());

      const after = await stateOf(a);
      expect(await stateOf(b)).toEqual(after);
      ends.push(after);
      const finished = after.flatMap((each) => each.finished);
      expect(finished).toEqual(expect.arrayContaining(before.flatMap((each) => each.finished)));
      for (const each of after) expect(new Set(each.finished).size).toBe(each.finished.length);

      for (const [here, there] of [
        [a, b],
        [b, a],
      ] as const) {
        for (const file of [await there.file(), ...files])
          expect(await here.restore(file)).toEqual(NOTHING);
        for (const { id } of await everyone(here)) await here.store.remove('summaries', id);
        expect(await stateOf(here)).toEqual(after);
      }
    }
    expect(ends).toEqual([ends[0], ends[0], ends[0]]);
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
}, 120_000);

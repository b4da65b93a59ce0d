import { content } from '@worldcraft/content';
import { DIFFICULTIES, listingOf, Match } from '@worldcraft/core';
import { describe, expect, test } from 'vitest';
import { knowledgeOf } from './knowledge.ts';
import {
  atEveryTable,
  dealt,
  FORMS,
  playAny,
  seatsOf,
  throughJson,
  turns,
  unwrap,
} from './tables.ts';

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

describe.each(FORMS)('$name', ({ id, duel }) => {
  const seats = duel ? 2 : listingOf(id).seats;

  test('its test kit plays a whole game', async () => {
    const computer = listingOf(id).seats > 1 ? 'easy' : null;
    const { match, random } = await dealt(id, {
      options: {},
      computer,
      duel,
      language: 'en',
      seed: 'kit',
    });
    while (!match.outcome) {
      if (!match.toAct.includes(0)) playAny(id, match, 1, random);
      else unwrap(match.play(0, knowledgeOf(id).nextMove(match.view(0), match.deal).text, random));
    }
    expect(match.entries.filter(({ seat }) => seat === 0).length).toBeGreaterThan(2);
  });

  test('random play ends, with a result for each seat and nobody left to act', async () => {
    const possible = seats === 1 ? ['win', 'loss'] : ['win,loss', 'loss,win', 'draw,draw'];
    await atEveryTable(
      id,
      (match, random) => {
        for (const seat of turns(id, match, random)) expect(seatsOf(match)).toContain(seat);
        expect(possible).toContain(match.outcome?.join());
        expect(match.toAct).toEqual([]);
      },
      { duel },
    );
  });

  // Writing to a frozen value throws, so getting to the end is the proof.
  test('the rules work on frozen values, which are plain JSON, and notation round-trips', async () => {
    await atEveryTable(
      id,
      (match, random) => {
        const { game } = match.module;
        let state = frozen(game.start(frozen(match.options), frozen(match.deal)));
        while (!game.outcome(state)) {
          const seat = random.pick(game.toAct(state));
          const text = playAny(id, match, seat, random);
          const move = frozen(unwrap(game.parse(text, frozen(game.view(state, seat)))));
          expect(game.format(move)).toBe(text);
          const next = unwrap(game.apply(state, seat, move));
          expect(throughJson(next)).toEqual(next);
          state = frozen(next);
        }
        expect([game.outcome(state), game.toAct(state)]).toEqual([match.outcome, []]);
      },
      { duel, runs: 8 },
    );
  });

  test('a record replays through JSON to the same game, at every step', async () => {
    const picture = (match: Match) => [
      match.entries,
      match.toAct,
      match.outcome,
      seatsOf(match).map((seat) => match.view(seat)),
    ];
    await atEveryTable(
      id,
      (match, random) => {
        const steps = turns(id, match, random);
        for (let over = false; !over;) {
          over = steps.next().done === true;
          const { module, options, deal, entries } = match;
          const replayed = unwrap(Match.replay(module, throughJson({ options, deal, entries })));
          expect(picture(replayed)).toEqual(picture(match));
        }
      },
      { duel, runs: 4 },
    );
  });

  if (listingOf(id).seats === 1) return;

  test.each(DIFFICULTIES)('the %s bot plays legally from a frozen view', async (computer) => {
    await atEveryTable(
      id,
      async (match, random) => {
        const bot = match.module.createBot?.(computer, { random, content });
        while (!match.outcome) {
          if (random.pick(match.toAct) === 0) {
            playAny(id, match, 0, random);
          } else {
            const move = match.module.game.format(await bot?.move(frozen(match.view(1))));
            expect(match.play(1, move, random)).toMatchObject({ ok: true });
          }
        }
      },
      { computer, runs: 8 },
    );
  });
});

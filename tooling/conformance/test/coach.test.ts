import { barChart, lineWidth, loadRenderer, toPlain } from '@worldcraft/ascii-render';
import { content } from '@worldcraft/content';
import { type GameId, LANGUAGES, type Match, type StoredGame } from '@worldcraft/core';
import { hintFor, replayOf, reviewGame, solve } from '@worldcraft/core/coach';
import { describe, expect, test } from 'vitest';
import { anyStored } from './stored.ts';
import {
  atEveryTable,
  dealt,
  FORMS,
  HINTED_GAMES,
  playAny,
  seatsOf,
  throughJson,
  turns,
  unwrap,
} from './tables.ts';

/** A figure or a list that went missing, a plural for one, or a saving of nothing. */
const SLIPS =
  /undefined|NaN|Infinity|: \.|(?<![\d.,])(1 (rows|filas|shots|disparos|hits|aciertos|misses|fallos|codes|códigos|throws|jugadas)|0 (rows|filas))\b/;
const NARROW = { width: 38, language: 'en', unicode: false, names: ['Ana', 'Bea'] } as const;

async function recordOf(game: GameId, match: Match): Promise<StoredGame> {
  const { module, options, deal, entries, outcome = null } = match;
  const players = seatsOf(match).map(() => ({ kind: 'person', id: null, name: null }) as const);
  const { rulesVersion } = module.game;
  const stored = await anyStored(game);
  const origin = match.isDuel ? 'online' : stored.origin;
  return { ...stored, origin, rulesVersion, options, deal, players, entries, outcome };
}

describe.each(FORMS)('$name', ({ id, duel }) => {
  test('any game, whole or resigned, gets a review that reads well and fits', async () => {
    await atEveryTable(
      id,
      async (match, random) => {
        const most = random.pick([0, 1, 2, 5, 40, 40]);
        for (const seat of turns(id, match, random)) {
          if (match.entries.length < most) continue;
          match.enter({ kind: 'resign', seat });
          break;
        }
        const record = await recordOf(id, match);
        const review = await reviewGame({ record, seat: random.pick(seatsOf(match)) }, content);
        if (!review) return expect.unreachable('The game did not replay');
        const { accuracy, chart, seat, summary, verdicts } = review;
        const frames = replayOf(match.module, record, seat) ?? [];
        expect(throughJson(review)).toEqual(review);
        expect(accuracy === null || (accuracy >= 0 && accuracy <= 100)).toBe(true);
        for (const { frame, move } of verdicts)
          expect(frames[frame]?.event?.move ?? null).toBe(move);
        for (const language of LANGUAGES) {
          const said = [...summary[language], ...verdicts.flatMap(({ text }) => text[language])];
          // Trivia quotes its questions, which may say anything.
          expect(said.filter((line) => !line || (id !== 'trivia' && SLIPS.test(line)))).toEqual([]);
          const lines = chart ? barChart(chart, { ...NARROW, language }) : [];
          expect(Math.max(0, ...lines.map(lineWidth))).toBeLessThanOrEqual(NARROW.width);
        }
        expect(chart?.bars.filter(({ size }) => !(size >= 0 && size <= 1)) ?? []).toEqual([]);
      },
      { duel, runs: 12 },
    );
  });
});

describe.each(HINTED_GAMES)('%s', (id) => {
  test('a hint suggests and rates only legal moves, and fits in ASCII', async () => {
    const renderer = await loadRenderer(id);
    await atEveryTable(
      id,
      async (match, random) => {
        for (const seat of turns(id, match, random)) {
          if (match.entries.length > 12) break;
          if (random.below(2) > 0 || !match.enter({ kind: 'hint', seat }).ok) continue;
          const view = match.view(seat);
          const { ratings, say, suggestion } = await hintFor(id, view, content);
          expect(match.module.game.parse(suggestion, view).ok).toBe(true);
          const bare = toPlain(renderer.draw(view, {}, NARROW));
          const lines = renderer.draw(view, { ratings }, NARROW);
          expect([...say('es'), ...say('en')].filter((line) => SLIPS.test(line))).toEqual([]);
          expect(
            Object.keys(ratings).filter((cell) => !match.module.game.parse(cell, view).ok),
          ).toEqual([]);
          expect(Math.max(...lines.map(lineWidth))).toBeLessThanOrEqual(NARROW.width);
          expect(
            (toPlain(lines).match(/[^\n -~]/gu) ?? []).filter((sign) => !bare.includes(sign)),
          ).toEqual([]);
        }
      },
      { runs: 6 },
    );
  });
});

describe.each(LANGUAGES)('hangman in %s, with the real dictionary', (language) => {
  test("gives as examples only the arcade's own words", async () => {
    const own = (await content.words(language, [])).map(({ word }) => word.toLowerCase());
    const examples: string[] = [];
    for (const seed of 'abcdefgh') {
      const table = { options: {}, computer: 'normal', language, seed } as const;
      const { match, random } = await dealt('hangman', table);
      const first = playAny('hangman', match, 0, random);
      const { pattern } = match.view(0) as { pattern: string };
      match.enter({ kind: 'resign', seat: 0 });
      const review = await reviewGame(
        { record: await recordOf('hangman', match), seat: 0 },
        content,
      );
      const clues = [`${first.length === 1 ? first : ''}=${pattern}`];
      const advice = unwrap(await solve({ game: 'hangman', clues, language, content }));
      for (const { facts } of [advice, ...(review?.verdicts ?? [])])
        examples.push(...(facts.examples as string[]));
    }
    expect(examples.length).toBeGreaterThan(20);
    expect(examples.filter((word) => !own.includes(word))).toEqual([]);
  });
});

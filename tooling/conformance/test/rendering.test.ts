import { type Canvas, type Line, lineWidth, loadRenderer, toPlain } from '@worldcraft/ascii-render';
import { type GameId, type Gesture, LANGUAGES, type Match, type Random } from '@worldcraft/core';
import { describe, expect, test } from 'vitest';
import { atEveryTable, FORMS, seatsOf, turns } from './tables.ts';

const NAMES = ['Maximiliano_de_Habsburgo', 'Wolfgang_Amadeus_Mozart!'];
/** Every one of the first entries is drawn. Later ones are sampled, ever more thinly. */
const OPENING = 3;

function anyGesture(random: Random): Gesture {
  const direction = random.pick(['up', 'down', 'left', 'right'] as const);
  return random.pick<Gesture>([
    { kind: 'arrow', direction },
    { kind: 'shuffle', random },
    { kind: random.pick(['confirm', 'rotate', 'back'] as const) },
  ]);
}

/** Draws a random game as it goes, with drafts and pauses, and at its end, which may be a resignation. */
async function* drawings(id: GameId, match: Match, random: Random, wanted: Partial<Canvas>) {
  const renderer = await loadRenderer(id);
  const { controls } = match.module;
  const steps = turns(id, match, random);
  for (let over = false; !over;) {
    if (match.entries.length > 0 && random.below(100) === 0) {
      match.enter({ kind: 'resign', seat: 0 });
      over = true;
    } else {
      over = steps.next().done === true;
    }
    if (!over && random.below(match.entries.length) > OPENING) continue;
    for (const seat of match.seats > 1
      ? [...seatsOf(match), 'spectator' as const]
      : seatsOf(match)) {
      const view = match.view(seat);
      const spectator = seat === 'spectator';
      const paused = !over && !spectator && match.entries.length > 0 && random.below(4) === 0;
      const draft =
        !spectator && match.toAct.includes(seat) && !paused
          ? controls.step(controls.begin(view), anyGesture(random), view).draft
          : undefined;
      const canvas = {
        language: random.pick(LANGUAGES),
        unicode: random.below(2) === 0,
        names: NAMES,
        spectator,
        width: 78,
      };
      yield { view, lines: renderer.draw(view, { draft, paused }, { ...canvas, ...wanted }) };
    }
  }
}

function expectToFit(lines: Line[], width: number, height = Infinity) {
  const fits = lines.length <= height && lines.every((line) => lineWidth(line) <= width);
  expect(fits || `\n${toPlain(lines)}`).toBe(true);
}

describe.each(FORMS)('$name', ({ id, duel }) => {
  describe.each([38, 78])('at %i columns', (width) => {
    test.each<Partial<Canvas>>([{}, { height: 15 }, { terse: true }])(
      'fits, whatever the options (%j)',
      async (canvas) => {
        await atEveryTable(
          id,
          async (match, random) => {
            for await (const { lines } of drawings(id, match, random, { width, ...canvas }))
              expectToFit(lines, width, canvas.height);
          },
          { duel, runs: 8 },
        );
      },
    );

    test('fits 16 rows at the default options', async () => {
      await atEveryTable(
        id,
        async (match, random) => {
          for await (const { lines } of drawings(id, match, random, { width, height: 16 }))
            expectToFit(lines, width, 16);
        },
        { duel, options: {}, runs: 8 },
      );
    });

    test.each([false, true])(
      'adds nothing but ASCII to its content, in English (terse: %s)',
      async (terse) => {
        const canvas = { width, height: 15, terse, language: 'en', unicode: false } as const;
        await atEveryTable(
          id,
          async (match, random) => {
            for await (const { view, lines } of drawings(id, match, random, canvas)) {
              // A Spanish word brings its keyboard with it.
              const own = JSON.stringify(view).replace('"language":"es"', 'ñ').toLowerCase();
              const strange = toPlain(lines).match(/[^\n -~]/gu) ?? [];
              expect(strange.filter((sign) => !own.includes(sign.toLowerCase()))).toEqual([]);
            }
          },
          { duel, runs: 4 },
        );
      },
    );
  });
});

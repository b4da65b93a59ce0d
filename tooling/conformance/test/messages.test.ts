import { LANGUAGES, loadGame, Narrator, type Problem } from '@worldcraft/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { knowledgeOf } from './knowledge.ts';
import { atEveryTable, dealt, FORMS, seatsOf, tables, turns } from './tables.ts';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'AaBJKhvñÓ0129 -\u0301´') }),
  fc.constantFrom(
    '',
    ' ',
    'constructor',
    '__proto__',
    'İ',
    'ß',
    '-1',
    '1e0',
    '\ud800',
    'a'.repeat(1001),
  ),
);

function expectWords(text: string | undefined) {
  expect(text).toMatch(/\p{L}/u);
  expect(text).not.toMatch(/undefined|\bnull\b|NaN|\[object/);
}

/** Every `{ es, en }` pair anywhere inside a value. */
function pairsIn(value: unknown): Record<string, string>[] {
  if (typeof value !== 'object' || value === null) return [];
  const isPair = LANGUAGES.some((language) => typeof Reflect.get(value, language) === 'string');
  return isPair ? [value as Record<string, string>] : Object.values(value).flatMap(pairsIn);
}

describe.each(FORMS)('$name', ({ id, duel }) => {
  test('has its name, options and instructions in both languages', async () => {
    const { listing, texts } = await loadGame(id);
    for (const language of LANGUAGES) {
      const { rules, notation } = texts[language];
      [...pairsIn(listing).map((pair) => pair[language]), ...rules, notation].forEach(expectWords);
    }
    expect(Object.keys(texts.es).sort()).toEqual(Object.keys(texts.en).sort());
    expect(texts.es.rules).toHaveLength(texts.en.rules.length);
  });

  test('prompts, narrates and closes in both languages', async () => {
    await atEveryTable(
      id,
      (match, random) => {
        const { texts, controls } = match.module;
        const steps = turns(id, match, random);
        for (const seat of steps) {
          const view = match.view(seat);
          const last = match.entries.at(-1);
          for (const text of Object.values(texts)) {
            expectWords(text.prompt(view, controls.begin(view)));
            if (last && last.kind !== 'undo') expectWords(text.narrate(match.view(last.seat)));
            if (last && duel) expectWords(text.announce?.(match.view(last.seat)));
          }
          expect(Object.keys(texts.es.gestures(view))).toEqual(
            Object.keys(texts.en.gestures(view)),
          );
        }
        for (const seat of seatsOf(match)) {
          const epilogues = Object.values(texts).map((text) => text.epilogue?.(match.view(seat)));
          if (epilogues.some(Boolean)) epilogues.forEach(expectWords);
        }
      },
      { duel, runs: 8 },
    );
  });

  test('any text is a move, or else costs nothing and is explained in both languages', async () => {
    const module = await loadGame(id);
    const met = new Map<string, Problem>();
    const property = fc.asyncProperty(
      tables(id, { duel }),
      fc.array(anyText, { minLength: 8 }),
      async (table, lines) => {
        const { match, random } = await dealt(id, table);
        while (!match.outcome && match.entries.length < 20) {
          const seat = random.pick(match.toAct);
          const [view, entries] = [match.view(seat), match.entries.length];
          const text = random.below(2)
            ? random.pick(lines)
            : knowledgeOf(id).candidate(view, random);
          module.controls.preview(module.controls.begin(view), text, view);
          const played = match.play(seat, text, random);
          expect(match.entries).toHaveLength(entries + Number(played.ok));
          if (played.ok) continue;
          expect(match.view(seat)).toEqual(view);
          met.set(JSON.stringify(played.problem), played.problem);
        }
      },
    );
    await fc.assert(property, { seed: 2022, numRuns: 40, endOnFailure: true });

    expect(met.size).toBeGreaterThan(0);
    for (const problem of met.values()) {
      const told = LANGUAGES.map((language) =>
        new Narrator({ module, players: [] }, language).explain(problem),
      );
      told.forEach(expectWords);
      expect(new Set(told).size, problem.code).toBe(LANGUAGES.length);
    }
  });
});

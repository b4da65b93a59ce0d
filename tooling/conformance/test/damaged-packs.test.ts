import { content } from '@worldcraft/content';
import { explainPackProblem, exportPack, packTemplate, readPack } from '@worldcraft/content/packs';
import { Arcade, gameFor, Match, MemoryStore, seededRandom } from '@worldcraft/core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { jsonDamage, OBEYED, textDamage } from './damage.ts';
import { unwrap } from './tables.ts';

const REPLY = {
  response_code: 0,
  results: [{ question: 'Espa&ntilde;a?', correct_answer: 'Yes', incorrect_answers: ['No'] }],
};
const OUR_OWN = {
  kind: 'questions',
  items: [{ question: 'Peru?', answers: ['Lima', 'Quito'], correct: 0, difficulty: 1 }],
};

async function template(kind: 'questions' | 'words', language: 'es' | 'en'): Promise<string> {
  return new TextDecoder().decode((await packTemplate(kind, 'csv', language)).bytes);
}

function damaged(text: string): fc.Arbitrary<string> {
  return fc
    .array(textDamage, { minLength: 1, maxLength: 4 })
    .map((damages) => damages.reduce((file, damage) => damage(file), text));
}

test.each<[string, fc.Arbitrary<string>]>([
  ['table', damaged(await template('questions', 'es'))],
  ['table with no header', damaged('Peru?;Lima;Quito;A\n"Chile?";Lima;Santiago;B\n')],
  ['list of words', damaged(await template('words', 'en'))],
  ['Aiken file', damaged('Peru?\nA. Lima\nB. Quito\nANSWER: A\n\nTwo?\nA) 1\nB) 2\nANSWER: B\n')],
  ['GIFT file', damaged('::one::Peru?{=Lima#Yes ~Quito}\n\nIce is cold.{T}\n')],
  ['reply of Open Trivia DB', jsonDamage.map((damage) => JSON.stringify(damage(REPLY) ?? 0))],
  ['pack in JSON', jsonDamage.map((damage) => JSON.stringify(damage(OUR_OWN) ?? 0))],
])('a damaged %s is explained, or else deals a game that can be stored', async (_, files) => {
  let read = 0;
  const property = fc.asyncProperty(files, async (file) => {
    const reading = await readPack(file);
    if (!reading.ok) {
      // This is what a throw inside a reader turns into.
      expect(reading.problem.code).not.toBe('pack-unreadable');
      expect(explainPackProblem(reading.problem, 'en')).not.toMatch(OBEYED);
      return;
    }
    read++;
    const pack = { ...reading.value, name: 'Mine' };
    // Only a question and its explanation may have line breaks.
    const texts = pack.items
      .flatMap(Object.entries)
      .map(([field, value]) =>
        field === 'question' || field === 'explanation' ? String(value).split('\n') : value,
      );
    expect(texts.join()).not.toMatch(OBEYED);
    const { bytes } = await exportPack(pack, 'csv', 'en');
    expect(unwrap(await readPack(bytes)).items).toEqual(pack.items);
    const arcade = new Arcade({
      store: new MemoryStore(),
      content,
      clock: { now: () => Date.UTC(2030, 0), after: () => vi.fn() },
      notify: (problem) => expect.unreachable(problem.code),
      random: seededRandom('packs'),
    });
    const session = await arcade.play({ game: gameFor(pack.kind), language: 'en', pack });
    await session.settled();
    const stored = await arcade.gameStore.unfinished();
    expect(stored.map((record) => unwrap(Match.replay(session.module, record)).deal)).toEqual([
      session.record.deal,
    ]);
  });
  await fc.assert(property, { seed: 2022, numRuns: 200, endOnFailure: true });
  expect(read).toBeGreaterThan(10);
});

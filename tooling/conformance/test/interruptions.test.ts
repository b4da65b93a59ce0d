import {
  Arcade,
  type ArcadeSession,
  GAME_IDS,
  type Gesture,
  listingOf,
  MemoryStore,
  type Random,
  seededRandom,
} from '@worldcraft/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../../../packages/core/test/clock.ts';
import { knowledgeOf } from './knowledge.ts';
import { few, tables, throughJson } from './tables.ts';

const MOST_STEPS = 40;

/** All that a person sees, but for the cursor. */
function seenIn({ snapshot, drafts, timeLeft, info, module }: ArcadeSession) {
  const { hint, phase, seat, view, log, series, outcome, masked, canUndo } = snapshot;
  const draft = drafts.current();
  return throughJson({
    ...{ phase, seat, view, log, series, outcome, masked, canUndo, id: info.id },
    hinted: hint !== null,
    seconds: timeLeft?.seconds,
    draft: draft && module.controls.storage?.write(draft),
  });
}

async function doSomething(session: ArcadeSession, clock: FakeClock, random: Random) {
  const { phase, decision, view } = session.snapshot;
  if (phase !== 'turn' || !view) return session.proceed(decision);
  const gestures: Gesture[] = [
    { kind: 'shuffle', random },
    { kind: 'arrow', direction: 'up' },
    { kind: 'back' },
  ];
  const move = () => session.submit(decision, knowledgeOf(session.game).candidate(view, random));
  return random.pick([
    move,
    move,
    move,
    () => session.drafts.gesture(random.pick(gestures)),
    () => session.undo(decision),
    () => (random.below(4) === 0 ? session.hint(decision) : undefined),
    () => (random.below(6) === 0 ? session.resign(decision) : undefined),
    () => clock.advance(1000),
  ])();
}

describe.each(GAME_IDS)('%s', (id) => {
  test('opens at any moment just as it was left, even if it was never closed', async () => {
    const phases = new Set<string>();
    const property = fc.asyncProperty(tables(id), async ({ options, computer, language, seed }) => {
      const [store, clock, random] = [new MemoryStore(), new FakeClock(), seededRandom(seed)];
      const notify = (problem: object) => expect.unreachable(JSON.stringify(problem));
      const open = () => new Arcade({ store, clock, content: few, random, notify });
      const rival = computer || options.practice || listingOf(id).seats < 2 ? 'computer' : 'human';
      let session = await open().play({ game: id, language, options, rival, difficulty: 'easy' });
      for (let step = 0; step < MOST_STEPS; step++) {
        const { phase, record } = await session.settled();
        const stored = await open().gameStore.find(session.info.id);
        const reopened = stored && (await open().resume(stored));
        if (!reopened) throw new Error('The game is not stored');
        await reopened.settled();
        // Nobody has said yet that they have this screen, so it shows no secret.
        const asksWho = reopened.snapshot.phase === 'handover' && phase !== 'handover';
        if (asksWho) {
          expect([rival, reopened.snapshot.view]).toEqual(['human', null]);
          if (phase === 'pause') session.proceed(session.snapshot.decision);
          else reopened.proceed(reopened.snapshot.decision);
        }
        await Promise.all([session.settled(), reopened.settled()]);
        expect(seenIn(reopened)).toEqual(seenIn(session));
        phases.add(phase);

        await session.close();
        session = record ? await open().again(record, language) : reopened;
        await session.settled();
        await doSomething(session, clock, random);
      }
      await session.close();
    });
    await fc.assert(property, { seed: 2022, numRuns: 6, endOnFailure: true });
    expect([...phases]).toEqual(expect.arrayContaining(['turn', 'over']));
  });
});

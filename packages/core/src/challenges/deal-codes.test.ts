import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openArcade, play } from '../../test/arcade.ts';
import { recordOf, type Script } from '../../test/coach.ts';
import { seededRandom } from '../kit/random.ts';
import { loadSharing } from './catalogue.ts';
import { dealCodeOf, readDealCode } from './index.ts';

type Setup = Omit<Script, 'moves'>;

const TODAY = { year: 2026, month: 3, day: 30 };

const word = (text: string, category = '', language = 'es'): Setup => ({
  game: 'hangman',
  deal: { language, word: text, category },
});
const pegs = (code: string, options: object = {}): Setup => ({
  game: 'mastermind',
  deal: { first: 0, code },
  options: { role: 'guesser', ...options },
});
const fleet = (ships: string, touching: boolean): Setup => ({
  game: 'battleship',
  deal: { first: 0, fleet: ships },
  options: { touching },
});

async function codeOf(setup: Setup, ...moves: string[]) {
  const opening = setup.game === 'battleship' ? ['A1h C1h E1h G1h I1h'] : [];
  const record = await recordOf({ ...setup, moves: [...opening, ...moves] });
  return (await dealCodeOf(record, TODAY)) ?? '';
}

// People keep and send these, so each must go on meaning what it does. Never change one.
const PINNED: [string, Setup][] = [
  ['m3hxbmg9m7g0nan8wcx0h', pegs('3223')],
  [
    'mgh8zm73mzbdrk7cadbcbcg5719w',
    pegs('190265', { pegs: 6, colors: 10, rows: 20, repeats: false }),
  ],
  ['hag50787cq6bxny28dah53chbepyd44cqagta', word('pingüino', 'animals')],
  ['hhne45saz36sxv5kj8emr7dbq2dvsqjyw', word('ice-cream van', '', 'en')],
  ['bawg9bdqmh3tg39pq322z96psd9ypny', fleet('A1h B1h C1v C3v J9h', true)],
  ['b07p2ar41rffjkfs7g4dx6gy9g87mh1xbc', fleet('A10v A4v A6v A8v J1h', false)],
];

describe.each(PINNED)('%s', (code, setup) => {
  test('is written for its deal, and read back in any case, with spaces and look-alikes', async () => {
    const { game, deal, options = {} } = setup;
    const typed = ` ${code.toUpperCase().replaceAll('0', 'O').replaceAll('1', 'l').replace(/.{4}/g, '$&-')} `;
    expect(await codeOf(setup)).toBe(code);
    for (const each of [code, typed])
      expect(await readDealCode(each)).toMatchObject({
        game,
        options,
        dealt: { origin: 'link', deal },
      });
  });

  test('is refused with any character changed, dropped or cut off', async () => {
    for (const [place, own] of [...code].entries()) {
      const [head, tail] = [code.slice(0, place), code.slice(place + 1)];
      const others = [...'0123456789abcdefghjkmnpqrstvwxyzu!', ''].filter((each) => each !== own);
      const slips = [head, ...others.map((other) => head + other + tail)];
      expect((await Promise.all(slips.map(readDealCode))).filter(Boolean)).toEqual([]);
    }
  });
});

test('any word and clue come back', async () => {
  const part = fc.string({ unit: fc.constantFrom(...'abzñáéíóúüç'), minLength: 2, maxLength: 9 });
  const words = fc.tuple(fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom(' ', '-'));
  const clues = fc.string({ unit: fc.constantFrom(...'aZ %&?#ñ語', '🐧'), maxLength: 20 });
  const property = fc.asyncProperty(words, clues, async ([parts, gap], clue) => {
    const setup = word(parts.join(gap), clue);
    expect((await readDealCode(await codeOf(setup)))?.dealt.deal).toEqual(setup.deal);
  });
  await fc.assert(property, { seed: 1 });
});

test('the longest word and clue come back', async () => {
  const setup = word('ế'.repeat(30), '語'.repeat(40));
  expect((await readDealCode(await codeOf(setup)))?.dealt.deal).toEqual(setup.deal);
});

test('a clue brings no separator or control character with it', async () => {
  const read = await readDealCode(await codeOf(word('nutria', 'a|b\u001b[2J')));
  expect(read?.dealt.deal).toMatchObject({ word: 'nutria', category: 'a/b[2J' });
});

test('a secret that a person set can be shared, once it has been set', async () => {
  const setup = { ...pegs(''), deal: { first: 0, code: null }, options: { role: 'setter' } };
  expect(await codeOf(setup)).toBe('');
  expect((await readDealCode(await codeOf(setup, '6543')))?.dealt.deal).toMatchObject({
    code: '6543',
  });
});

test('an unfinished game, or one with no secret, has no code', async () => {
  const unfinished = await recordOf({ ...pegs('1234'), moves: [] }, { outcome: null, entries: [] });
  expect(await dealCodeOf(unfinished, TODAY)).toBeUndefined();
  expect(await codeOf({ game: 'tic-tac-toe', deal: { first: 0 } })).toBe('');
});

test.each([
  ['2026-03-29', 'm3hxbmg9m7g0nan8wcx0h'],
  ['2026-03-30', undefined],
  ['2026-03-31', undefined],
])('a daily puzzle has a code only once its day has passed: %s', async (date, code) => {
  const record = await recordOf({ ...pegs('3223'), moves: [] }, { origin: 'daily', date });
  expect(await dealCodeOf(record, TODAY)).toBe(code);
});

test('any other text gives nothing', async () => {
  const random = seededRandom('noise');
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.nat(700).map((length) => random.pick('mhb') + random.token(length)),
  );
  const property = fc.asyncProperty(texts, async (text) => {
    expect(await readDealCode(text)).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(PINNED)('a forged %s, with a right check, gives nothing or a game', async (_, setup) => {
  const { sharing } = (await loadSharing(setup.game)) ?? expect.unreachable();
  const write = vi.spyOn(sharing, 'write');
  onTestFinished(() => write.mockRestore());
  await codeOf(setup);
  const fields: string[] = write.mock.results[0]?.value;
  const odd = fc.oneof(
    fc.constantFrom('', '0', '10', '99999', 'n', 'en', '__proto__', 'a\u202e\u009bb', '1111111'),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.asyncProperty(fc.nat(fields.length), odd, async (place, field) => {
    write.mockReturnValue(fields.toSpliced(place, 1, field));
    const shared = await readDealCode(await codeOf(setup));
    if (!shared) return;
    const { snapshot } = await openArcade().start(shared);
    expect(snapshot.phase).toBe('turn');
    expect(JSON.stringify(snapshot.view)).not.toMatch(/[\u009b\u202e]/);
  });
  await fc.assert(property, { seed: 1 });
});

test('a code sets a friend the game, for no points', async () => {
  const { arcade, start } = openArcade();
  const session = await start(await readDealCode(await codeOf(word('año nuevo'))));
  expect((await play(session, 'año nuevo')).outcome).toEqual(['win', 'loss']);
  expect((await arcade.gameStore.summary('guest')).points).toBe(0);
});

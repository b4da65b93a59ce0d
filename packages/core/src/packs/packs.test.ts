import { describe, expect, test } from 'vitest';
import { Arcade, type ArcadeSession } from '../arcade.ts';
import type { HangmanView } from '../games/hangman/types.ts';
import type { TriviaView } from '../games/trivia/types.ts';
import type { PackQuestion } from '../kit/content.ts';
import { range } from '../kit/lists.ts';
import { seededRandom } from '../kit/random.ts';
import { Match } from '../match/match.ts';
import { Narrator } from '../session/narrator.ts';
import { MemoryStore } from '../storage/memory-store.ts';
import { NO_PACK, tickedCategories, withPackFields } from './fields.ts';
import type { Pack } from './pack.ts';
import { rejoinCategories } from './rejoin-categories.ts';

function openArcade() {
  return new Arcade({
    store: new MemoryStore(),
    clock: { now: () => 0, after: () => () => undefined },
    content: { questions: () => Promise.resolve([]), words: () => Promise.resolve([]) },
    random: seededRandom('packs'),
    notify: (problem) => expect.unreachable(problem.code),
  });
}

function asking(
  question: string,
  answers = ['yes', 'no'],
  category: string | null = null,
): PackQuestion {
  return { question, answers, correct: 0, category, difficulty: null, explanation: null };
}

const quiz = (count: number): Pack => ({
  name: 'Quiz',
  kind: 'questions',
  items: range(count).map((index) => asking(`Q${index}`, undefined, index % 2 ? 'Días' : 'Even')),
});

const zoo: Pack = {
  name: 'Zoo',
  kind: 'words',
  items: ['Ñu', 'Oso', 'Búho'].map((word) => ({ word, category: null })),
};

/** Plays to the end, with the move that `choose` gives for each view. Returns those views. */
async function playOut<View>(session: ArcadeSession, choose: (view: View) => string) {
  const views: View[] = [];
  while (!(await session.settled()).outcome) {
    const { phase, decision, view } = session.snapshot;
    if (phase === 'turn') {
      views.push(view as View);
      expect(await session.submit(decision, choose(view as View))).toBeUndefined();
    } else session.proceed(decision);
  }
  return views;
}

const missesOf = (session: ArcadeSession) => new Narrator(session, 'en').misses(session.snapshot);
const questionsIn = (views: TriviaView[]) => views.map(({ question }) => question).sort();

describe('a pack of questions', () => {
  test('with fewer than ten, the run is as long as the pack', async () => {
    const session = await openArcade().play({ game: 'trivia', language: 'en', pack: quiz(3) });
    expect(questionsIn(await playOut(session, () => 'yes'))).toEqual(['Q0', 'Q1', 'Q2']);
    expect(session.record).toMatchObject({
      outcome: ['win'],
      origin: 'pack',
      pack: { name: 'Quiz' },
    });
  });

  test('twenty give twenty different questions in two games', async () => {
    const arcade = openArcade();
    const play = async () =>
      playOut<TriviaView>(
        await arcade.play({ game: 'trivia', language: 'en', pack: quiz(20) }),
        () => 'yes',
      );
    expect(new Set(questionsIn([...(await play()), ...(await play())])).size).toBe(20);
  });

  test('its categories are chosen without case or accents, for the next game too', async () => {
    const arcade = openArcade();
    const first = await arcade.play({
      game: 'trivia',
      language: 'en',
      pack: quiz(4),
      packCategories: ['DIAS'],
    });
    expect(questionsIn(await playOut(first, () => 'yes'))).toEqual(['Q1', 'Q3']);
    expect(questionsIn(await playOut(await arcade.again(first.record, 'en'), () => 'yes'))).toEqual(
      ['Q1', 'Q3'],
    );
  });

  async function orders(answers: string[]) {
    const pack: Pack = { name: 'One', kind: 'questions', items: [asking('Q', answers)] };
    const sessions = await Promise.all(
      range(30).map((seed) =>
        openArcade().play({ game: 'trivia', language: 'en', pack, seed: String(seed) }),
      ),
    );
    return sessions.map(({ snapshot }) => (snapshot.view as TriviaView).answers);
  }

  test.each([
    'Todas las anteriores',
    'Ninguna de las anteriores.',
    'None of the above',
    'ALL OF THESE',
    'Todas son correctas',
  ])('"%s" stays last while the others move', async (summary) => {
    const dealt = await orders(['x', 'y', 'z', summary]);
    expect(new Set(dealt.map((answers) => answers[3]))).toEqual(new Set([summary]));
    expect(new Set(dealt.map((answers) => answers[0])).size).toBe(3);
  });

  test('an answer that merely begins like those is shuffled', async () => {
    expect(
      new Set(
        (await orders(['x', 'y', 'All Saints', 'Todos los Santos'])).map((answers) => answers[3]),
      ).size,
    ).toBe(4);
  });

  test('nothing moves when an option names others by their letters', async () => {
    expect(new Set((await orders(['x', 'y', 'A y B', 'z'])).map(String))).toEqual(
      new Set(['x,y,A y B,z']),
    );
  });
});

describe('practice', () => {
  const practice = { language: 'en', options: { practice: true } } as const;

  test('goes past a miss through every question, lists the misses and offers them again', async () => {
    const arcade = openArcade();
    const session = await arcade.play({ ...practice, game: 'trivia', pack: quiz(14) });
    const views = await playOut<TriviaView>(session, ({ question }) =>
      ['Q2', 'Q9'].includes(question) ? 'no' : 'yes',
    );
    expect(new Set(questionsIn(views)).size).toBe(14);
    expect(missesOf(session).toSorted()).toEqual(['Q2: yes', 'Q9: yes']);

    const retry = await arcade.retry(session.record);
    expect(questionsIn(await playOut(retry, () => 'yes'))).toEqual(['Q2', 'Q9']);
    expect(missesOf(retry)).toEqual([]);
    expect(await arcade.gameStore.history()).toHaveLength(2);
    expect((await arcade.gameStore.summary('guest')).tallies).toEqual({});
  });

  test('in hangman gives six lives for each word, and a Spanish pack its own alphabet', async () => {
    const arcade = openArcade();
    const session = await arcade.play({ ...practice, game: 'hangman', pack: zoo });
    const guess = ({ pattern, guesses }: HangmanView) =>
      ({ 2: 'ñu', 4: 'buho' })[pattern.length] ?? 'bcdfgj'[guesses.length];
    const views = await playOut(session, guess);
    expect(views).toHaveLength(8);
    expect(views[0]).toMatchObject({
      language: 'es',
      word: null,
      practice: { number: 1, total: 3 },
    });
    expect(session.snapshot.log.map(({ reply }) => reply)).toEqual(
      expect.arrayContaining(['ñu', 'búho', '___']),
    );
    expect(new Narrator(session, 'en').status(session.snapshot, undefined)).toContain(
      'Practice is over. You found 2 of 3 words.',
    );
    expect(missesOf(session)).toEqual(['OSO']);

    const retry = await arcade.retry(session.record);
    await playOut(retry, () => 'oso');
    expect(retry.record.outcome).toEqual(['win', 'loss']);
  });
});

describe('the pack store', () => {
  test('replaces a pack only when asked, and keeps the built-in names', async () => {
    const { packStore } = openArcade();
    await packStore.add(quiz(1));
    expect(await packStore.add({ ...quiz(2), name: 'QUIZ' })).toMatchObject({
      problem: { code: 'pack-name-taken' },
    });
    expect(await packStore.add({ ...quiz(2), name: 'Trivia' })).toMatchObject({
      problem: { code: 'pack-name-built-in' },
    });
    expect(await packStore.add({ ...quiz(2), name: ' ' })).toMatchObject({
      problem: { code: 'pack-name' },
    });
    expect((await packStore.all()).map(({ items }) => items.length)).toEqual([1]);
    await packStore.add(quiz(2), { replace: true });
    expect((await packStore.all()).map(({ items }) => items.length)).toEqual([2]);
  });

  test('a game can be resumed, replayed and played again after its pack is removed', async () => {
    const arcade = openArcade();
    await arcade.packStore.add(quiz(2));
    const [pack] = await arcade.packStore.all();
    await (await arcade.play({ game: 'trivia', language: 'en', pack })).close();
    await arcade.packStore.remove(pack);

    const session = await arcade.resume((await arcade.gameStore.unfinished())[0]);
    await playOut(session, () => 'yes');
    const [record] = await arcade.gameStore.history();
    expect(Match.replay(session.module, record)).toMatchObject({ value: { outcome: ['win'] } });
    expect(
      questionsIn(await playOut(await arcade.again(session.record, 'en'), () => 'yes')),
    ).toEqual(['Q0', 'Q1']);
  });

  test("a form offers the packs, and then the chosen one's categories in place of the game's", () => {
    const kept = { ...quiz(2), id: 'a' };
    const fields = {
      category: { kind: 'list', label: { es: '', en: '' }, initial: [], choices: {} },
    } as const;
    expect(withPackFields(fields, [], undefined)).toBe(fields);
    expect(withPackFields(fields, [kept], undefined)).toMatchObject({
      pack: { initial: NO_PACK },
      category: {},
    });
    expect(Object.keys(withPackFields(fields, [kept], kept))).toEqual(['pack', 'packCategory']);
    expect(tickedCategories(kept, ['Even', 'of another pack'])).toEqual(['Even']);
  });
});

test('hangman shows the maths of a clue as readable text', async () => {
  const items = [{ word: 'eight', category: null, clue: 'It is $2^3$' }];
  const pack: Pack = { name: 'Sums', kind: 'words', items };
  const session = await openArcade().play({ game: 'hangman', language: 'en', pack });
  expect((await session.settled()).view).toMatchObject({ clue: 'It is 2³' });
});

test.each([
  ['Sport,Art', ['Sport', 'Art']],
  ['Rivers, lakes, seas,Art', ['Rivers, lakes, seas', 'Art']],
  ['art,rivers,lakes,seas', ['art', 'Rivers, lakes, seas']],
  ['Rivers, lakes', ['Rivers', ' lakes']],
])('the categories "%s" are %j', (typed, categories) => {
  const items = ['Art', 'Sport', 'Rivers, lakes, seas'].map((each) => asking('Q', undefined, each));
  expect(rejoinCategories({ kind: 'questions', items }, typed.split(','))).toEqual(categories);
});

import { expect, test } from 'vitest';
import { content, nextTurn, openArcade, play } from '../../../../test/arcade.ts';
import { reviewOf } from '../../../../test/coach.ts';
import { refusal, start, valueOf } from '../../../../test/games.ts';
import { hintFor } from '../../../coach/index.ts';
import { at, range } from '../../../kit/lists.ts';
import { trivia } from '../index.ts';
import type { TriviaView } from '../types.ts';

const HINT = { kind: 'hint', seat: 0 } as const;

function question(options: number, correct: number, category = 'science') {
  const answers = range(options).map((index) => `answer ${index}`);
  const text = `Is it ${correct} of ${options}?`;
  return {
    id: text,
    question: text,
    category,
    difficulty: 1,
    answers,
    correct,
    explanation: 'Because.',
  };
}

function dealOf(...questions: ReturnType<typeof question>[]) {
  return {
    questions,
    decoys: questions.map(({ correct, answers }) => (correct + 1) % answers.length),
  };
}

test.each([3, 4, 5, 6])(
  'fifty-fifty leaves the right one of %i options, and one more',
  async (options) => {
    for (const correct of range(options)) {
      const match = start(trivia, dealOf(question(options, correct)));
      valueOf(match.enter(HINT));
      const left = (await hintFor('trivia', match.view(0), content)).facts.left as string[];
      expect(left).toHaveLength(2);
      expect(left).toContain('ABCDEF'[correct]);
      for (const letter of [...'ABCDEF'.slice(0, options)].filter((each) => !left.includes(each)))
        expect(refusal(match, letter)?.code).toBe('option-struck');
    }
  },
);

test('it is not spent on a question with two options', () => {
  const match = start(trivia, dealOf(question(2, 0), question(4, 0)));
  expect(match.enter(HINT)).toMatchObject({ problem: { code: 'two-options' } });
  valueOf(match.play(0, 'A'));
  expect(match.enter(HINT).ok).toBe(true);
});

test('it survives a resume, lasts for one question, and comes once', async () => {
  const { arcade, start: begin } = openArcade();
  const first = await begin({ game: 'trivia' });
  await first.hint(first.snapshot.decision);
  const { struck, answers } = first.snapshot.view as TriviaView;
  await first.close();

  const session = await arcade.resume(at(await arcade.gameStore.unfinished(), 0));
  expect(struck).toHaveLength(2);
  expect(await session.settled()).toMatchObject({ hinted: true, view: { struck } });
  await play(session, at('ABCD', answers.indexOf('right')));
  const { view, decision } = await nextTurn(session);
  expect(view).not.toHaveProperty('struck');
  expect(await session.hint(decision)).toMatchObject({ code: 'hint-used' });
});

test.each([false, true])(
  'a review explains the miss, and counts by category (practice: %s)',
  async (practice) => {
    const questions = [question(4, 0), question(4, 1, 'history'), question(4, 2)];
    const { summary, facts } = await reviewOf({
      game: 'trivia',
      deal: { questions },
      options: { practice },
      moves: ['A', 'B', 'D'],
    });
    expect(summary.en).toEqual([
      'You got 2 of 3 right.',
      'Is it 2 of 4? You said "answer 3". The answer was "answer 2". Because.',
    ]);
    expect(facts.categories).toEqual([
      { category: 'science', asked: 2, right: 1 },
      { category: 'history', asked: 1, right: 1 },
    ]);
  },
);

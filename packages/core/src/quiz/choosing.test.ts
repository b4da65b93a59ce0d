import { expect, test } from 'vitest';
import { QUESTIONS } from '../../test/quiz.ts';
import { seededRandom } from '../kit/random.ts';
import { chooseQuestions, endOfDay } from './choosing.ts';

const random = seededRandom('choosing');

test('a quiz takes the first questions, or any, and never too many', () => {
  const pack = { kind: 'questions', items: QUESTIONS } as const;
  const language = 'en';
  expect(chooseQuestions(pack, { length: 2, shuffle: false, language }, random)).toEqual(
    QUESTIONS.slice(0, 2),
  );
  const draws = Array.from({ length: 40 }, () =>
    chooseQuestions(pack, { length: 2, language }, random),
  );
  expect(new Set(draws.flat()).size).toBe(QUESTIONS.length);
  const items = Array.from({ length: 50 }, () => QUESTIONS).flat();
  expect(chooseQuestions({ ...pack, items }, { length: 500, language }, random)).toHaveLength(200);
});

test('words are dictated by their clues, and aloud only if that is asked for', () => {
  const items = [
    { word: 'búho', category: null, clue: 'Ave nocturna' },
    { word: 'vaca', category: null },
  ];
  const pack = { kind: 'words', items } as const;
  const byClues = chooseQuestions(pack, { language: 'es' }, random);
  expect(byClues.map(({ question, spoken }) => [question, spoken])).toEqual([
    ['Ave nocturna', undefined],
  ]);
  expect(chooseQuestions(pack, { language: 'es', dictation: 'aloud' }, random)).toHaveLength(2);
});

test('a due date lasts until its day ends here, and must exist', () => {
  expect(Date.parse(endOfDay('2028-02-29') ?? '') + 1).toBe(new Date(2028, 2, 1).getTime());
  for (const date of ['2027-02-29', '2027-13-01', '5/3/2027', ''])
    expect(endOfDay(date)).toBeUndefined();
});

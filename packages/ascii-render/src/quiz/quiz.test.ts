import type { AskedQuestion, Reveal, Standings } from '@worldcraft/core/quiz';
import { describe, expect, test } from 'vitest';
import { type Line, lineWidth, toPlain } from '../index.ts';
import { drawPodium, drawQuestion, drawReveal, drawReviewed, drawStandings } from './index.ts';

const SHEET = { width: 38, language: 'en', unicode: false } as const;

const CAPITAL: AskedQuestion = {
  type: 'choice',
  question: 'Capital of Peru?',
  answers: ['Quito', 'Lima'],
  points: 2,
};
const SPREAD: Reveal = {
  key: { type: 'choice', answers: CAPITAL.answers, correct: 1 },
  explanation: 'Since 1535.',
  spread: [
    { given: 'A', count: 1, right: false },
    { given: 'B', count: 22, right: true },
  ],
  answered: 23,
  right: 22,
};

function standingsOf(...rows: [name: string, score: number, place: number][]): Standings {
  const top = rows.map(([name, score, place], seat) => ({ seat, name, score, place, gained: 900 }));
  return { top, more: 0 };
}

function text(lines: Line[]): string[] {
  return toPlain(lines)
    .split('\n')
    .map((line) => line.trimEnd());
}

test('a reveal marks the right answer by a sign, and gives even one answer a bar', () => {
  expect(text(drawReveal(CAPITAL, SPREAD, { ...SHEET, height: 6 }))).toEqual([
    '+- Double points --------------------+',
    '| Capital of Peru?                   |',
    '|   A) Quito   1 #                   |',
    '| + B) Lima   22 ###########         |',
    '| Since 1535.                        |',
    '+------------------------------------+',
  ]);
});

test('those who share a place share a step, or a number where there is no room', () => {
  const tied = standingsOf(['Ana', 2000, 1], ['Luis', 2000, 1], ['Eva', 900, 3]);
  expect(text(drawPodium(tied, SHEET))).toEqual([
    '    Ana',
    '    Luis',
    '2000 points',
    '############',
    '#### 1 #####',
    '############     Eva',
    '############  900 points',
    '############ ############',
    '############ #### 3 #####',
    '############ ############',
  ]);
  expect(text(drawPodium(tied, { ...SHEET, terse: true }))).toEqual([
    '1. Ana   2000',
    '1. Luis  2000',
    '3. Eva    900',
  ]);
});

describe.each([false, true])('the longest and the most hostile text (terse: %s)', (terse) => {
  const long = `\u001b[2J${'W'.repeat(300)} 漢字`;
  const sheet = { ...SHEET, terse };
  const asked = { ...CAPITAL, question: long, answers: [long, long] };
  const key = { type: 'order', answers: asked.answers, correct: [1, 0] } as const;
  const spread = [{ given: long, count: 2000, right: true, accepted: true }];
  const typed = { ...SPREAD, key: { type: 'typed', answers: [long] }, spread } as const;
  const result = { given: 'A,B', right: false, points: 0 };
  const standings = { ...standingsOf([long, 400_000, 1], [long, 1, 2], [long, 0, 4]), more: 9 };

  test.each(
    Object.entries({
      question: drawQuestion(asked, { cursor: 'B' }, sheet),
      options: drawReveal(
        asked,
        { ...SPREAD, key: { ...SPREAD.key, answers: asked.answers } },
        sheet,
      ),
      order: drawReveal(asked, { ...SPREAD, key }, sheet),
      typed: drawReveal(asked, typed, sheet),
      reviewed: drawReviewed({ number: 1, question: asked, key, explanation: long, result }, sheet),
      standings: drawStandings(standings, sheet),
      podium: drawPodium(standings, sheet),
    }),
  )('stays text within 38 columns: %s', (_, lines) => {
    expect(Math.max(...lines.map(lineWidth))).toBeLessThanOrEqual(38);
    expect(toPlain(lines)).not.toContain('\u001b');
  });
});

import { describe, expect, test } from 'vitest';
import { valueOf } from '../../../test/games.ts';
import { classIn, classOf, DUE, OPENED_AT, opening, QUESTIONS } from '../../../test/quiz.ts';
import type { PackQuestion } from '../../kit/question.ts';
import type { Command } from '../../rooms/hosted-room.ts';

const [CHOICE, , TYPED] = QUESTIONS as [PackQuestion, PackQuestion, PackQuestion];
const TWO = ['Ana', 'Bea'];

describe('a lesson', () => {
  test('goes through its phases, and straight from the last reveal to the podium', () => {
    const quiz = classOf(TWO, { readingSeconds: 3 }, [CHOICE, TYPED]);
    const seen = [];
    for (; quiz.update(0).decision !== null; quiz.next()) {
      const { phase, number, question } = quiz.view(1);
      seen.push([phase, number, question?.answers.length].join());
    }
    expect(seen).toEqual([
      ...['lobby,0,', 'reading,1,0', 'question,1,3', 'reveal,1,3', 'standings,1,'],
      ...['reading,2,0', 'question,2,0', 'reveal,2,0'],
    ]);
    expect(quiz.view(1).phase).toBe('over');
  });

  test("an answer reaches its pupil and the host alone, and leaves the host's decision as it was", () => {
    const quiz = classOf(TWO);
    quiz.next();
    const { decision } = quiz.update(0);
    quiz.answer(1, 'b');
    expect(quiz.reach).toEqual({ now: [1], soon: [0] });
    expect(quiz.update(0)).toMatchObject({ decision, view: { answered: 1, players: 2 } });
    expect(quiz.update(1)).toMatchObject({ decision: null, view: { given: 'B', score: 0 } });
    expect(quiz.act(1, { kind: 'move', move: 'A' }, decision)).toBe('late');
  });

  test('a question closes once everyone has answered, latecomers too, and not those removed', () => {
    const quiz = classOf(TWO);
    quiz.next();
    quiz.answer(1, 'B');
    quiz.join('Cid');
    quiz.answer(2, 'A');
    expect(quiz.view().phase).toBe('question');
    quiz.act(0, { kind: 'remove', seat: 3 });
    expect(quiz.view().reveal).toMatchObject({ answered: 2, right: 1, explanation: 'Since 1535.' });
    expect(quiz.view().reveal?.spread.map(({ count }) => count)).toEqual([1, 1, 0]);
  });

  test('a second press of next is late', () => {
    const quiz = classOf(TWO);
    const { decision } = quiz.update(0);
    quiz.next();
    expect(quiz.act(0, { kind: 'next' }, decision)).toBe('late');
  });

  test("a pupil cannot do what is the host's, nor the host answer", () => {
    const quiz = classOf(TWO);
    quiz.next();
    const kinds =
      'next skip pause resume lock unlock end delete add-time accept reject rename remove readmit release enter resign rematch cancel react offer-seat';
    for (const kind of kinds.split(' '))
      expect(quiz.act(1, { kind, seat: 2, move: 'A' } as Command), kind).toBe('not-allowed');
    expect(quiz.answer(0, 'B')).toBe('not-allowed');
    expect(quiz.room.reportFor(quiz.state, 1).ok).toBe(false);
  });

  test('an answer that is none costs nothing', () => {
    const quiz = classOf(TWO);
    quiz.next();
    expect(quiz.answer(1, 'Z')).toBe('not-an-option');
    expect(quiz.answer(1, 'B'.repeat(1001))).toBe('answer-too-long');
    expect(quiz.answer(1, '\ufb2c'.repeat(1000))).toBe('answer-too-long');
    expect(quiz.answer(1, 'lima')).toBeUndefined();
  });

  test('among friends the host plays, cannot see the open marks, and the quiz goes on by itself', () => {
    const quiz = classOf(['Bea'], { player: 'Ana', seconds: 10 }, [CHOICE, TYPED]);
    expect(quiz.join('ANA')).toBe('name-taken');
    quiz.next();
    quiz.answer(0, 'B');
    expect(quiz.report().questions).toEqual([]);
    quiz.pass(60_000);
    expect(quiz.view(1).phase).toBe('over');
    expect(quiz.report().players.map(({ percent }) => percent)).toEqual([50, 0]);
  });
});

describe('time', () => {
  test('speed is scored without the pauses, and added time earns the least', () => {
    const quiz = classOf(['Ana', 'Bea', 'Cid'], { seconds: 20, scoring: 'speed' }, [CHOICE]);
    quiz.next();
    quiz.pass(5000);
    quiz.answer(1, 'B');
    quiz.act(0, { kind: 'pause' });
    quiz.pass(99_000);
    expect(quiz.update(2)).toMatchObject({ decision: null, remainingMs: 15_000 });
    expect(quiz.act(2, { kind: 'move', move: 'B' }, quiz.update(0).decision)).toBe('paused');
    quiz.act(0, { kind: 'resume' });
    quiz.pass(5000);
    quiz.answer(2, 'B');
    quiz.act(0, { kind: 'add-time', seconds: 15 });
    quiz.pass(24_000);
    quiz.answer(3, 'B');
    expect(quiz.report().players.map(({ score }) => score)).toEqual([875, 750, 500]);
  });

  test("a question's own limit wins, unless there is to be none", () => {
    const limits = [{}, { seconds: 20 }, { seconds: 0 }, { seconds: 20, due: DUE }].map((options) =>
      valueOf(opening(options, [{ ...CHOICE, seconds: 5 }, TYPED])).questions.map((q) => q.seconds),
    );
    const none = [undefined, undefined];
    expect(limits).toEqual([[5, undefined], [5, 20], none, none]);
  });

  test('after an outage the question waits for the host, with its time and its answers', () => {
    const quiz = classOf(TWO, { seconds: 20 });
    quiz.next();
    quiz.pass(4000);
    quiz.answer(1, 'B');
    quiz.isHostHere = false;
    quiz.pass(600_000, 3000);
    expect(quiz.update(2)).toMatchObject({ remainingMs: 16_000, view: { paused: 'outage' } });
    quiz.isHostHere = true;
    quiz.pass(0);
    quiz.pass(15_999);
    expect(quiz.view()).toMatchObject({ phase: 'question', paused: null, answered: 1 });
    quiz.pass(1);
    expect(quiz.view().phase).toBe('reveal');
  });

  test('an answer in an outage is kept, but nothing is revealed without the host', () => {
    const quiz = classOf(['Ana']);
    quiz.next();
    quiz.isHostHere = false;
    quiz.pass(5000, 5000);
    expect(quiz.answer(1, 'B')).toBeUndefined();
    expect(quiz.view().phase).toBe('question');
    quiz.isHostHere = true;
    quiz.pass(0);
    expect(quiz.view(1)).toMatchObject({ phase: 'reveal', score: 1000 });
  });
});

describe('joining', () => {
  test('names differ by more than case, accents and spacing, and rude ones are refused', () => {
    const quiz = classOf(['José Luis']);
    for (const name of ['jose luis', 'JOSÉ-LUIS', 'Ｊosé Luis'])
      expect(quiz.join(name), name).toBe('name-taken');
    expect([quiz.join('Bum'), quiz.join('\u0301'), quiz.join(undefined)]).toEqual([
      'name-rude',
      'invalid',
      'invalid',
    ]);
    quiz.join('Ana');
    expect(quiz.act(0, { kind: 'rename', seat: 2, name: 'jose luis' })).toBe('name-taken');
    expect(quiz.act(0, { kind: 'rename', seat: 2, name: 'ANA' })).toBeUndefined();
  });

  test('a locked, full or finished quiz lets only its own back in', () => {
    const quiz = classIn(valueOf(opening()), 2);
    quiz.join('Ana', 'ana');
    quiz.act(0, { kind: 'lock' });
    expect([quiz.join('Bea'), quiz.join('Ana', 'ana')]).toEqual(['room-locked', 1]);
    quiz.act(0, { kind: 'unlock' });
    expect([quiz.join('Bea'), quiz.join('Cid')]).toEqual([2, 'room-full']);
    quiz.act(0, { kind: 'end' });
    expect([quiz.join('Cid'), quiz.join('Ana', 'ana')]).toEqual(['quiz-over', 1]);
  });

  test("another device takes a seat once, by the host's leave, and in time", () => {
    const quiz = classOf(TWO);
    quiz.act(0, { kind: 'release', seat: 2 });
    expect([quiz.join('bea', 'new'), quiz.join('Bea')]).toEqual([2, 'name-taken']);
    expect(quiz.room.keyAt(quiz.state, 2)).toBe('new');
    quiz.act(0, { kind: 'release', seat: 1 });
    quiz.pass(600_000);
    expect(quiz.join('Ana')).toBe('name-taken');
  });

  test('someone removed is told nothing, and is readmitted with their score', () => {
    const quiz = classOf(TWO);
    quiz.next();
    quiz.answer(1, 'B');
    quiz.next(3);
    quiz.act(0, { kind: 'remove', seat: 1 });
    expect(quiz.view(1)).toMatchObject({ removed: true, question: null });
    expect(quiz.answer(1, 'A')).toBe('removed');
    expect(quiz.report().players.map(({ name }) => name)).toEqual(['Bea']);
    quiz.act(0, { kind: 'readmit', seat: 1 });
    expect(quiz.view(1)).toMatchObject({ phase: 'question', number: 2, score: 1000 });
  });

  test('nicknames are all different, and short enough, in a crowd', () => {
    const quiz = classOf([], { nicknames: true });
    for (let left = 700; left > 0; left--) quiz.join('Bum');
    const names = quiz.report().players.map(({ name }) => name);
    expect(new Set(names).size).toBe(700);
    expect(names.filter((name) => name.length > 24 || name === 'Bum')).toEqual([]);
  });
});

describe('marks', () => {
  test('a typed answer is accepted after the fact for all who gave it, and taken back', () => {
    const quiz = classOf(['Ana', 'Bea', 'Cid'], {}, [TYPED]);
    quiz.next();
    const accept = { kind: 'accept', number: 1, answer: 'Jupitr' } as const;
    expect(quiz.act(0, accept)).toBe('invalid');
    for (const [index, move] of ['jupitr', 'JUPITR!', 'bum'].entries())
      quiz.answer(index + 1, move);
    expect(quiz.view().reveal?.spread).toEqual([{ given: 'jupitr', count: 2, right: false }]);
    expect(quiz.view(3).reveal?.spread).toEqual([]);
    quiz.act(0, accept);
    expect([1, 2, 3].map((seat) => quiz.view(seat).score)).toEqual([1000, 1000, 0]);
    quiz.act(0, { ...accept, kind: 'reject', answer: 'jupitr' });
    expect(quiz.report().questions[0]?.right).toBe(0);
  });

  test('a skipped question, and one cut off by the end, count for nobody but keep their answers', () => {
    const quiz = classOf(TWO, { standings: 'end' }, [CHOICE, CHOICE, CHOICE, CHOICE]);
    quiz.next();
    quiz.answer(1, 'B');
    quiz.act(0, { kind: 'skip' });
    quiz.answer(1, 'B');
    quiz.next(2);
    quiz.answer(1, 'A');
    quiz.act(0, { kind: 'end' });
    const { players, questions } = quiz.report();
    expect(questions.map(({ skipped }) => skipped)).toEqual([true, false, true]);
    expect(players[0]).toMatchObject({ score: 1000, right: 1, percent: 100 });
    expect(players[0]?.answers.map((answer) => answer?.given)).toEqual(['B', 'B', 'A']);
  });

  test('equal scores share a place, and a low place is told only to its holder', () => {
    const names = ['Ana', 'Bea', 'Cid', 'Dan', 'Eva', 'Fay', 'Gil'];
    const quiz = classOf(names, {}, [CHOICE, CHOICE]);
    quiz.next();
    for (const seat of [1, 2, 3, 4, 5, 6, 7]) quiz.answer(seat, seat < 7 ? 'B' : 'A');
    quiz.next();
    const { top = [], more } = quiz.view(1).standings ?? {};
    expect([top.map(({ place }) => place), more]).toEqual([[1, 1, 1, 1, 1], 1]);
    expect(quiz.view(7).place).toBe(7);
    quiz.next(3);
    expect(quiz.view().standings?.top).toHaveLength(6);
    for (const watcher of [0, 1, 'spectator'] as const)
      expect(JSON.stringify(quiz.view(watcher))).not.toContain('Gil');
  });

  test('those who are tied take turns among the five on show', () => {
    const names = Array.from('ABCDEFGHIJKL');
    const quiz = classOf(names, {}, [CHOICE, CHOICE, CHOICE, CHOICE]);
    const shown = new Set<string>();
    for (let left = 3; left > 0; left--) {
      quiz.next();
      for (const index of names.keys()) quiz.answer(index + 1, 'B');
      quiz.next();
      for (const { name } of quiz.view().standings?.top ?? []) shown.add(name);
    }
    expect([...shown].sort()).toEqual(names);
  });

  test.each([{ standings: 'never' }, { scoring: 'none' }] as const)(
    '%o has no places',
    (options) => {
      const quiz = classOf(['Ana'], options, [CHOICE, CHOICE]);
      quiz.next();
      quiz.answer(1, 'B');
      quiz.next(3);
      expect(quiz.view(1)).toMatchObject({ phase: 'over', mark: { right: 1, marked: 2 } });
      expect(JSON.stringify([quiz.view(0), quiz.view(1)])).not.toMatch(/standings|place/);
    },
  );
});

describe('homework', () => {
  const week = Date.parse(DUE) - OPENED_AT;

  test('is done at each own pace, and tells nothing until it is due, outage or not', () => {
    const quiz = classOf(TWO, { due: DUE }, [CHOICE, TYPED]);
    quiz.answer(1, 'B');
    quiz.answer(1, 'jupiter');
    expect(quiz.view(2)).toMatchObject({ phase: 'question', number: 1 });
    expect(quiz.update(0).roster?.map(({ done }) => done)).toEqual([2, 0]);
    quiz.pass(week - 1, week / 2);
    expect(quiz.view(1)).toMatchObject({ phase: 'over', score: 0 });
    expect(quiz.view(1).review).toBeUndefined();
    quiz.pass(1);
    expect(quiz.view(1)).toMatchObject({ score: 2000, place: 1, mark: { right: 2, marked: 2 } });
    expect(quiz.view(2).review?.map(({ result }) => result)).toEqual([null, null]);
    expect([quiz.act(2, { kind: 'move', move: 'B' }, 1), quiz.join('Cid')]).toEqual([
      'late',
      'quiz-over',
    ]);
  });

  test('can show each answer at once', () => {
    const quiz = classOf(TWO, { due: DUE, answers: 'at-once' }, [CHOICE, TYPED]);
    quiz.answer(1, 'A');
    const last = { number: 1, key: { correct: 1 }, result: { right: false } };
    expect(quiz.view(1)).toMatchObject({ number: 2, last });
    expect(JSON.stringify(quiz.view(1))).not.toContain('piter');
  });
});

describe('opening', () => {
  test.each([
    [{ scoring: 'speed' }, 'options.scoring'],
    [{ scoring: 'speed', seconds: 20, due: DUE }, 'options.scoring'],
    [{ due: '2027-01-01T00:00Z' }, 'options.due'],
    [{ due: '2029-01-01T00:00Z' }, 'options.due'],
    [{ due: '2027-13-45T00:00Z' }, 'options.due'],
    [{ due: DUE, player: 'Ana' }, 'options.player'],
  ] as const)('%o is refused', (options, field) => {
    expect(opening(options)).toMatchObject({ problem: { code: 'invalid', params: { field } } });
  });

  test('without shuffling only the items of an order move', () => {
    const moved = valueOf(opening()).questions.filter(
      ({ answers }, index) => answers.join() !== QUESTIONS[index]?.answers.join(),
    );
    expect(moved.map(({ type }) => type)).toEqual(['order']);
  });

  test("a picture is shown under a name of its own, which only the host's seat can fill", () => {
    const quiz = classOf(TWO, {}, [{ ...CHOICE, picture: { id: 'abc', description: 'A map' } }]);
    quiz.next();
    const names = [0, 1].map((seat) => quiz.room.pictureName(seat, 'abc'));
    expect(names).toEqual([quiz.view(1).question?.picture?.id, undefined]);
    expect(names[0]).toMatch(/^\w{26}$/);
  });

  test('a dictated word reaches only the device that must say it', () => {
    const quiz = classOf(TWO, {}, [{ ...TYPED, question: '', spoken: 'es' }]);
    quiz.next();
    expect(quiz.view(0).speak).toEqual({ text: 'Júpiter', language: 'es' });
    expect(JSON.stringify([quiz.update(1), quiz.update('spectator')])).not.toContain('piter');
  });
});

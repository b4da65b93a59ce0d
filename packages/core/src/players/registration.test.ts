import { expect, test } from 'vitest';
import { broken, valueOf } from '../../test/games.ts';
import { checkRegistration, formProblems } from './registration.ts';
import { explainPlayerProblem } from './messages.ts';

const today = { year: 2022, month: 12, day: 31 };
const form = { cdia: 'Luisfe@=g+', birthDate: '02/08/1986', alias: 'luisfe', level: 10 };
const aged = (age: number, level: number | null) => ({
  ...form,
  birthDate: `31/12/${today.year - age}`,
  level,
});

test('gives the age band, level and world, but not the birth date', () => {
  expect(valueOf(checkRegistration(form, today))).toEqual({
    cdia: 'Luisfe@=g+',
    alias: 'luisfe',
    age: 36,
    ageBand: 'over-20',
    hasPlayed: true,
    level: 12,
    world: 5,
  });
});

test.each([
  { age: 12, reached: null, level: 2, world: 1 },
  { age: 15, reached: null, level: 2, world: 1 },
  { age: 16, reached: null, level: 1, world: 1 },
  { age: 20, reached: null, level: 1, world: 1 },
  { age: 21, reached: null, level: 1, world: 4 },
  { age: 12, reached: 1, level: 1, world: 2 },
  { age: 15, reached: 49, level: 49, world: 2 },
  { age: 15, reached: 50, level: 50, world: 3 },
  { age: 16, reached: 47, level: 49, world: 2 },
  { age: 17, reached: 48, level: 50, world: 3 },
  { age: 20, reached: 99, level: 100, world: 3 },
  { age: 21, reached: 47, level: 49, world: 5 },
  { age: 21, reached: 100, level: 100, world: 5 },
])('aged $age, from level $reached: level $level, World $world', ({ age, reached, ...start }) => {
  expect(valueOf(checkRegistration(aged(age, reached), today))).toMatchObject({ age, ...start });
});

test.each([
  [21, 48, 6],
  [21, 47, 5],
  [20, 48, 3],
])('with a sixth world, aged %i from level %i is World %i', (age, reached, world) => {
  const registration = checkRegistration(aged(age, reached), today, { sixthWorld: true });
  expect(valueOf(registration).world).toBe(world);
});

test.each([0, 101, 1.5, -1, '', 'ten', '1e1', '0x10'])('refuses the level %j', (level) => {
  expect(broken(checkRegistration({ ...form, level }, today))).toEqual(['level-range']);
});

test('refuses a child of 8, with an offer to play as a guest', () => {
  const problem = { code: 'too-young', params: { age: 8 } } as const;
  expect(checkRegistration({ ...form, birthDate: '12/12/2014', level: null }, today)).toEqual({
    ok: false,
    problems: [problem],
  });
  expect(explainPlayerProblem(problem, 'en')).toContain('as a guest');
  expect(explainPlayerProblem(problem, 'es')).toContain('como invitado');
});

test('lists every broken rule at once, in the order of the form', () => {
  const bad = { cdia: 'Luisf@e!gx', birthDate: '31/02/2000', alias: 'a b', level: 0 };
  expect(broken(checkRegistration(bad, today))).toEqual([
    'cdia-plus',
    'cdia-symbol',
    'date-does-not-exist',
    'alias-length',
    'alias-space',
    'level-range',
  ]);
});

test('checks only the filled fields of an unfinished form', () => {
  expect(formProblems({ alias: 'Ana' }, today)).toEqual([{ code: 'alias-length', params: {} }]);
});

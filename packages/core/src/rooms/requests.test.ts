import { expect, test } from 'vitest';
import { readRequest } from './requests.ts';

const id = 'a-long-random-text';
const invalid = (field: string): object => ({
  ok: false,
  problem: { code: 'invalid', params: { field } },
});

test('a field that is null counts as left out', () => {
  const create = { protocol: 1, id, kind: 'match', game: 'rps', language: 'en', name: 'Ana' };
  expect(readRequest('create', { ...create, options: null, key: null })).toEqual({
    ok: true,
    value: create,
  });
  const join = { protocol: 1, id, code: 'BCDFGH' };
  const nulls = { token: null, transfer: null, watch: null, name: null, options: null };
  expect(readRequest('join', { ...join, ...nulls, watch: true })).toEqual({
    ok: true,
    value: { ...join, watch: true },
  });
  expect(readRequest('join', { ...join, ...nulls })).toEqual({ ok: true, value: join });
});

test('a reaction is a greeting unless it is named, and never free text', () => {
  const react = (fields: object): unknown =>
    readRequest('act', { id, action: { kind: 'react', ...fields } });
  expect(react({})).toMatchObject({ value: { action: { reaction: 'hello' } } });
  expect(react({ reaction: 'wow' })).toMatchObject({ value: { action: { reaction: 'wow' } } });
  expect(react({ reaction: 'call me' })).toEqual(invalid('action.reaction'));
  expect(react({ text: 'call me' })).toEqual(invalid('action.text'));
});

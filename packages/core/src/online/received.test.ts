import { expect, test } from 'vitest';
import { readNotice, readReply } from './received.ts';

const UPDATE = {
  ...{ seq: 1, seat: 0, decision: null, view: {}, toAct: [], events: [], narration: [] },
  ...{ timeLimit: null, remainingMs: null, present: [true, false], outcome: null, record: null },
};

test("a server's text reaches no terminal as a command", () => {
  const view = { rows: [{ question: 'One\n\u001b[2Jtwo\u202e' }] };
  expect(readNotice('update', { ...UPDATE, view })?.view).toEqual({
    rows: [{ question: 'One\n[2Jtwo' }],
  });
});

test.each([undefined, 'text', { ...UPDATE, seat: 2 }, { ...UPDATE, record: {} }])(
  'malformed update %# is not taken',
  (data) => expect(readNotice('update', data)).toBeUndefined(),
);

test('a link from a server is a web address', () => {
  const reply = { ok: true, code: 'BCD347', token: 't', seat: 0, url: 'http://localhost/j/BCD347' };
  expect(readReply('join', reply)).toEqual(reply);
  expect(readReply('join', { ...reply, url: 'javascript:alert(1)' })).toBeUndefined();
});

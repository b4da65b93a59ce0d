import { expect, test } from 'vitest';
import { nextTurn, openArcade, TWO_PEOPLE } from '../../test/arcade.ts';
import type { PlayRequest } from '../arcade.ts';

async function drafting(request: Partial<PlayRequest>) {
  const session = await openArcade().start(request);
  return { session, drafts: session.drafts };
}

test('gestures steer a draft and submit it, and each seat keeps its own', async () => {
  const { session, drafts } = await drafting(TWO_PEOPLE);
  await drafts.gesture({ kind: 'arrow', direction: 'up' });
  expect(session.record.entries).toEqual([]);
  await drafts.gesture({ kind: 'confirm' });
  expect(session.record.entries).toMatchObject([{ move: '2' }]);
  expect(drafts.current()).toEqual({ cursor: '5' });
  await drafts.enter('9');
  expect(drafts.current()).toEqual({ cursor: '2' });
});

test('typed text is previewed without being kept', async () => {
  const { drafts } = await drafting(TWO_PEOPLE);
  expect([drafts.current('9'), drafts.current()]).toEqual([{ cursor: '9' }, { cursor: '5' }]);
});

test('a refused line leaves the draft as it was', async () => {
  const { drafts } = await drafting({ game: 'mastermind' });
  await drafts.gesture({ kind: 'pick', cell: 'color:3' });
  expect(await drafts.enter('12')).toMatchObject({ code: 'not-a-code' });
  expect(drafts.current()).toEqual({ holes: ['3', null, null, null], cursor: 1 });
});

test('a masked secret is not previewed, and a hand-over has no draft', async () => {
  const { session, drafts } = await drafting({ game: 'mastermind', rival: 'human' });
  await nextTurn(session);
  expect(drafts.current('1234')).toMatchObject({ holes: [null, null, null, null] });
  await drafts.enter('1234');
  expect(drafts.current()).toBeUndefined();
  await drafts.enter('1111');
  await nextTurn(session);
  expect(drafts.current()).toMatchObject({ holes: [null, null, null, null] });
  expect(session.record.entries).toHaveLength(1);
});

test('a fleet typed ship by ship is one move', async () => {
  const { session, drafts } = await drafting({ game: 'battleship', options: { first: 'me' } });
  for (const ships of ['A1h', 'B1h C1h', 'D1h', 'E1h']) await drafts.enter(ships);
  expect(session.record.entries).toMatchObject([{ move: 'A1h B1h C1h D1h E1h' }]);
});

import { expect, test, vi } from 'vitest';
import type { Clock } from '../kit/calendar.ts';
import { refuse } from '../kit/result.ts';
import type { Channel } from './channel.ts';
import { Outbox } from './outbox.ts';

const request = { id: 'once', action: { kind: 'resign' } } as const;
const clock: Clock = {
  now: () => 0,
  after(_, run) {
    run();
    return () => undefined;
  },
};

/** An open outbox whose server gives this answer first, and then accepts. */
function answering(first: object) {
  const send = vi.fn().mockResolvedValueOnce(first).mockResolvedValue({ ok: true });
  const outbox = new Outbox({ send, on: () => undefined } as unknown as Channel, clock);
  outbox.open();
  return { outbox, send };
}

test('a request that meets a stopping server is sent again, with its id', async () => {
  const { outbox, send } = answering(refuse('unavailable', { cause: 'stopping' }));
  expect(await outbox.deliver('act', request)).toEqual({ ok: true });
  expect(send.mock.calls).toEqual([
    ['act', request],
    ['act', request],
  ]);
});

test('a request that the server cannot save is refused', async () => {
  const unsaved = refuse('unavailable', {});
  expect(await answering(unsaved).outbox.deliver('act', request, true)).toEqual(unsaved);
});

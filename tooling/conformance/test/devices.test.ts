import {
  type Checkpoint,
  GAME_IDS,
  type GameId,
  type GameRecord,
  listingOf,
  LocalConnection,
  Match,
  Narrator,
  type Random,
  resultFor,
  type Seat,
  Session,
} from '@worldcraft/core';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../../../packages/core/test/clock.ts';
import { knowledgeOf } from './knowledge.ts';
import { Network } from './network.ts';
import { anyStored } from './stored.ts';
import { atEveryTable, dealt, unwrap } from './tables.ts';

const TWO_SEAT_GAMES = GAME_IDS.filter((id) => listingOf(id).seats === 2);
const PLAYERS = ['Ana', 'Bea'].map((name) => ({ kind: 'person', id: null, name }) as const);

/** A host, and over the network a device for each seat and one for a spectator. */
async function hosting(id: GameId, match: Match, random: Random, clockSeconds?: number) {
  const { module, options, deal } = match;
  const record: GameRecord = {
    ...(await anyStored(id)),
    ...{ options, deal, players: PLAYERS, entries: [], outcome: null, clock: clockSeconds },
    seed: 'the-secret-seed',
    checkpoint: undefined,
  };
  const clock = new FakeClock();
  const host = new LocalConnection({
    ...{ module, record, deal, clock, computer: undefined, pace: 0 },
    store: {
      save: async (saved) => ({ ok: true, value: saved }),
      read: async () => undefined,
      holds: () => false,
    },
  });
  const network = new Network(random);
  const device = (...localSeats: Seat[]) => {
    const checkpoints = {
      checkpoint: {},
      saveCheckpoint(change: Checkpoint) {
        this.checkpoint = { ...this.checkpoint, ...change };
      },
    };
    // Each device has a clock of its own, which agrees with no other.
    const own = new FakeClock();
    own.time = random.below(2 ** 40);
    const connection = network.connect(host);
    const parts = { module, info: record, connection, localSeats, checkpoints, clock: own };
    return { session: new Session(parts), heard: network.heard.get(connection) ?? [] };
  };
  const flush = async () => {
    do await host.idle();
    while (network.deliver());
  };
  return { host, network, clock, flush, devices: [device(0), device(1), device()] as const };
}

async function tableOf(id: GameId, options = {}) {
  return dealt(id, { options, computer: null, language: 'en', seed: id });
}

describe.each(TWO_SEAT_GAMES)('%s on two devices', (id) => {
  test('is played to its end over JSON, with delays and repeats', async () => {
    let repeats = 0;
    await atEveryTable(
      id,
      async (match, random) => {
        if (match.options.practice) return;
        const { host, network, devices } = await hosting(id, match, random);
        const sessions = devices.map(({ session }) => session);
        const accepted: string[] = [];
        const busy = new Set<Session>();
        while (sessions.some(({ snapshot }) => !snapshot.outcome)) {
          const session = random.pick(sessions);
          const { phase, decision, view, masked } = session.snapshot;
          expect([phase === 'handover', masked]).toEqual([false, false]);
          if (phase === 'pause') session.proceed(decision);
          else if (phase === 'turn' && view && !busy.has(session)) {
            busy.add(session);
            void session
              .submit(decision, knowledgeOf(id).candidate(view, random))
              .then((problem) => {
                busy.delete(session);
                if (!problem) accepted.push(`${session.localSeats[0]}`);
              });
          }
          for (let count = random.below(4); count > 0; count--) network.deliver();
          await host.idle();
        }
        while (network.deliver()) await host.idle();
        await host.idle();

        const { record } = host;
        const replayed = unwrap(Match.replay(match.module, record));
        expect(replayed.outcome).toEqual(record.outcome);
        // Every move that a device was told of is there once, and no other.
        expect(record.entries.map(({ seat }) => `${seat}`).sort()).toEqual(accepted.sort());
        for (const { session, heard } of devices) {
          const [seat] = session.localSeats;
          const { log, view } = session.snapshot;
          expect(log.map(({ seat: by }) => by)).toEqual(record.entries.map(({ seat: by }) => by));
          expect(view).toEqual(replayed.view(seat ?? 'spectator'));
          expect(session.snapshot.record?.entries).toEqual(record.entries);
          const result = seat === undefined ? null : record.outcome?.[seat];
          // A game with no limit on lives cannot be lost.
          const isSpared = result === 'loss' && record.options.lives === 0;
          expect(resultFor(session, record.outcome)).toBe(isSpared ? null : result);
          const early = heard.filter((text) => text.includes('"outcome":null'));
          expect(early.join()).not.toMatch(/the-secret-seed|"deal"|"entries"/);
        }
        repeats += network.repeats;
      },
      { computer: null, runs: 6 },
    );
    expect(repeats).toBeGreaterThan(10);
  });

  test('is lost on time, where it has a clock and no rule of its own for that', async () => {
    const { match, random } = await tableOf(id);
    const { host, clock, flush, devices } = await hosting(id, match, random, 30);
    await flush();
    const seat = match.toAct[0] ?? 0;
    expect(devices[seat].session.timeLeft).toMatchObject({ seconds: 30, running: true });
    clock.advance(30_000);
    await flush();
    expect(host.record.entries).toEqual([{ kind: 'timeout', seat }]);
    expect(unwrap(Match.replay(match.module, host.record)).outcome?.[seat]).toBe('loss');
    const { session: spectator } = devices[2];
    const told = spectator.snapshot.log.map((event) => new Narrator(spectator, 'en').tell(event));
    expect(told).toEqual([`${PLAYERS[seat]?.name}: ran out of time.`]);
  });
});

test("a rival's move leaves my decision and my half-placed fleet alone", async () => {
  const { match, random } = await tableOf('battleship');
  const { flush, devices } = await hosting('battleship', match, random);
  const [{ session: mine }, { session: theirs }] = devices;
  await flush();
  await mine.drafts.enter('A1h B1h');
  const [{ decision }, draft] = [mine.snapshot, mine.drafts.current()];
  void theirs.submit(theirs.snapshot.decision, 'random');
  await flush();
  expect(mine.snapshot).toMatchObject({ phase: 'turn', decision, log: [{ seat: 1, move: null }] });
  expect(mine.drafts.current()).toBe(draft);
  expect(new Narrator(theirs, 'en').status(theirs.snapshot, undefined)).toBe('Waiting for Ana...');
});

import { GAME_IDS, seededRandom } from '@worldcraft/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from './support/moves.ts';
import { Player, startMatch } from './support/player.ts';
import { serve } from './support/server.ts';

const SEED = 14;
const REQUESTS = 2000;

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }),
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  fc.constantFrom('', '\0', '\ud83d', '__proto__', 'x'.repeat(5000), -1, 1e308, 2 ** 31, [], {}),
  fc.constant(JSON.parse('{"__proto__":{"polluted":true},"toString":1}')),
);

/** Mostly right, so that a request gets past the first check. */
function mostly(...values: unknown[]) {
  return fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 12 }, junk);
}

function messages(codes: string[], tokens: string[]) {
  const [protocol, id, code] = [
    mostly(1),
    fc.oneof(fc.uuid(), mostly('the same id')),
    mostly(...codes),
  ];
  const [name, language] = [mostly('Ana', 'Ñandú 😀', '<b>'), mostly('en', 'es')];
  const optionName = fc.constantFrom(
    'first',
    'level',
    'length',
    'seconds',
    'category',
    'size',
    'seed',
  );
  const options = fc.dictionary(optionName, mostly('me', 3, null, ['science']), { maxKeys: 1 });
  const move = fc.oneof(
    mostly('5', 'a', 'B', 'rock', 'random', 'A1', '1234', 'planet'),
    fc.string(),
  );
  const kind = mostly(
    ...Array(12).fill('move'),
    'react',
    'resign',
    'rematch',
    'cancel',
    'timeout',
    'join',
  );
  const action = fc.oneof(
    { arbitrary: fc.record({ kind, move }), weight: 12 },
    fc.record({ kind: mostly('react'), reaction: mostly('wow') }),
  );
  const game = mostly(...GAME_IDS);
  const visit = {
    protocol,
    id,
    code,
    name,
    language,
    token: mostly(...tokens),
    watch: mostly(false, true),
  };
  const request = (name: string, data: fc.Arbitrary<unknown>) => fc.tuple(fc.constant(name), data);
  return fc.oneof(
    request(
      'create',
      fc.record({ protocol, id, kind: mostly('match'), game, options, language, name }),
    ),
    request('join', fc.record(visit)),
    request(
      'join',
      fc.record(
        { ...visit, options, transfer: junk },
        { requiredKeys: ['protocol', 'id', 'code'] },
      ),
    ),
    request('look', fc.record(visit)),
    request('transfer', fc.record({ id })),
    { arbitrary: request('act', fc.record({ id, action })), weight: 6 },
    fc.tuple(fc.constantFrom('act', 'join', 'update', 'toString', 'error', ''), junk, junk),
  );
}

test('every message of a seeded fuzz is answered, while another room plays on', async () => {
  const { url, log } = await serve();
  const targets = await Promise.all(GAME_IDS.map((game) => startMatch(url, { game })));
  const fuzzers = targets.flatMap(({ ana, luis }) => [ana, luis]);
  const random = seededRandom(`${SEED}`);
  const arbitrary = messages(
    targets.map(({ code }) => code),
    targets.flatMap(({ tokens }) => tokens),
  );
  const results = new Set<string>();
  const fuzzing = async () => {
    for (const [name, ...values] of fc.sample(arbitrary, { seed: SEED, numRuns: REQUESTS })) {
      const fuzzer = random.pick(fuzzers);
      if (name === 'act' && values.length === 1)
        values[0] = { decision: fuzzer.last.decision, ...(values[0] as object) };
      const { ok, problem } = await fuzzer.send(name, ...values);
      if (!ok) expect(problem).toEqual({ code: expect.any(String), params: expect.any(Object) });
      results.add(problem?.code ?? `${name} ok`);
    }
  };
  const { ana, luis } = await startMatch(url, { game: 'battleship' });
  await Promise.all([fuzzing(), playOut('battleship', ana), playOut('battleship', luis)]);

  const accepted = ['create', 'join', 'look', 'act', 'transfer'].map((name) => `${name} ok`);
  expect([...results]).toEqual(
    expect.arrayContaining([...accepted, 'invalid', 'late', 'bad-token']),
  );
  expect(results).not.toContain('unavailable');
  expect(log).toHaveLength(1);
  expect({}).not.toHaveProperty('polluted');
});

test('broken packets cost only their own connection', async () => {
  const { url } = await serve();
  const { ana } = await startMatch(url);
  const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  const packets = [
    ...[
      '',
      '9',
      '2',
      '2{}',
      '2[]',
      '21[null]',
      '21[{"toString":1}]',
      '21["disconnect"]',
      '3',
      '31[]',
    ],
    ...[
      '0',
      '0/other,',
      '0{"pid":1}',
      '4{}',
      '5999999999-["act"]',
      `21["act",${deep}]`,
      `2${deep}`,
    ],
    '51-1["act",{"_placeholder":true,"num":"splice"}]',
    `51-1["act",${deep}]`,
  ];
  for (const packet of packets) {
    const { socket } = new Player(url);
    await new Promise((resolve) => socket.once('connect', () => resolve(undefined)));
    const dropped = new Promise((resolve) => socket.once('disconnect', resolve));
    socket.io.engine.write(packet);
    if (packet.startsWith('5')) socket.io.engine.write(Buffer.from('x'));
    await Promise.race([dropped, socket.emitWithAck('act', {}).catch(() => undefined)]);
  }
  expect(await ana.move('5')).toEqual({ ok: true });
});

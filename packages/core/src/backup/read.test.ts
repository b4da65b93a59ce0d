import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play, TWO_PEOPLE } from '../../test/arcade.ts';
import { busyDevice, bytesOf, device, unwrap } from '../../test/backups.ts';
import { LANGUAGES } from '../kit/messages.ts';
import { progressOf } from '../progress/progress.ts';
import { explainBackupProblem, LARGEST_BACKUP, makeBackup, readBackup } from './index.ts';

const FILE = await (await busyDevice()).file();
const TEXT = new TextDecoder().decode(FILE);

type Path = readonly (string | number)[];
type Branch = Record<string | number, unknown>;

/** The backup with one value replaced, or with `undefined`, taken out. In format 1, it has no checksum. */
function edited(path: Path, value: unknown, format = 1): Uint8Array {
  const data = {
    ...JSON.parse(TEXT),
    ...(format === 1 && { format, checksum: undefined }),
  } as Branch;
  const parent = path.slice(0, -1).reduce((branch: Branch, key) => branch[key] as Branch, data);
  parent[path.at(-1) ?? ''] = value;
  return bytesOf(JSON.stringify(data));
}

function pathsIn(value: unknown): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((rest) => [key, ...rest]),
  ]);
}

function reverseKeys(_: string, value: unknown): unknown {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).reverse()) : value;
}

async function problemWith(bytes: Uint8Array) {
  const read = await readBackup(bytes);
  return read.ok ? undefined : read.problem;
}

test.each([
  ['with a byte-order mark and CRLF', bytesOf(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['indented', bytesOf(JSON.stringify(JSON.parse(TEXT), null, 2))],
  ['with its keys in another order', bytesOf(JSON.stringify(JSON.parse(TEXT), reverseKeys))],
])('a backup saved again %s reads the same', async (_, bytes) => {
  expect(await readBackup(bytes)).toEqual({ ok: true, value: unwrap(await readBackup(FILE)) });
});

describe('a file is refused', () => {
  test.each([
    ['empty', new Uint8Array(), 'backup-foreign'],
    ['other JSON', bytesOf('{"format":1,"players":[]}'), 'backup-foreign'],
    ['a note about backups', bytesOf('{"note":"worldcraft-backup"}'), 'backup-foreign'],
    ['a heap of empty objects', edited(['settings'], Array(1e5).fill({})), 'backup-unreadable'],
    ['too big', new Uint8Array(LARGEST_BACKUP + 1), 'backup-too-big'],
    ['cut short', FILE.subarray(0, -3), 'backup-unreadable'],
    ['not UTF-8', Buffer.from(TEXT.replace('Ana', 'Añu'), 'latin1'), 'backup-unreadable'],
    ['short of a section', edited(['packs'], undefined), 'backup-unreadable'],
    [
      'nested without end',
      bytesOf(TEXT.replace('"deal":{', `"deal":{"x":${'['.repeat(1e5)}${']'.repeat(1e5)},`)),
      'backup-unreadable',
    ],
    ['newer', bytesOf('{"kind":"worldcraft-backup","format":4}'), 'backup-newer'],
    ['newer in one document', edited(['players', 0, 'format'], 2), 'backup-newer'],
    ['newer in its rules', edited(['finished', 0, 'rulesVersion'], 99), 'backup-newer'],
    ['newer by a game', edited(['finished', 0, 'game'], 'chess'), 'backup-newer'],
  ])('if it is %s', async (_, bytes, code) => {
    expect((await problemWith(bytes))?.code).toBe(code);
  });

  test.each<[Path, unknown]>([
    [['players', 0, 'level'], 7],
    [['finished', 0, 'endedAt'], '2023-01-01T00:00:00.000Z'],
    [['reviews'], []],
    [['checksum'], undefined],
    [['checksum'], null],
  ])('by its checksum, for a change to %j', async (path, value) => {
    expect(await problemWith(edited(path, value, 2))).toEqual({
      code: 'backup-unreadable',
      params: { cause: 'checksum' },
    });
  });

  const { players, finished } = JSON.parse(TEXT);
  test.each<[Path, unknown]>([
    [['players', 0, 'alias'], 'Luis\u001b[2J'],
    [['players', 0, 'cdia'], '1234'],
    [['players', 0, 'level'], 101],
    [['players', 0, 'world'], 7],
    [['players', 1, 'alias'], 'A\u202ena'],
    [['players', 1, 'id'], '../../outside'],
    [['players', 1, 'id'], 'guest'],
    [['players', 1, 'id'], players[0].id],
    [
      ['finished', 1, 'outcome'],
      ['loss', 'win'],
    ],
    [['finished', 1, 'entries', 1, 'move'], '1'],
    [['finished', 1, 'players', 1], finished[1].players[0]],
    [['finished', 1, 'players', 1, 'name'], 'x'.repeat(25)],
    [['unfinished', 0, 'deal'], null],
    [['reviews', 0, 'accuracy'], [1e9]],
    [['packs', 0, 'name'], 'trivia'],
    [['packs', 0, 'items', 0, 'category'], 'x'.repeat(2001)],
    [
      ['unfinished', 1, 'entries'],
      Array.from({ length: 10_001 }, (_, index) => ({
        kind: 'move',
        seat: index % 2,
        move: 'rock',
      })),
    ],
    [['packs', 0, 'items', 0, 'word'], '123'],
    [['settings', 0, 'id'], 'other'],
  ])('for a fault in %j, with its place', async (path, value) => {
    expect(await problemWith(edited(path, value))).toEqual({
      code: 'backup-damaged',
      params: { section: path[0], item: Number(path[1]) + 1 },
    });
  });
});

describe('a damaged backup is refused with a reason, or restores to an arcade that works', () => {
  async function expectRefusedOrUsable(bytes: Uint8Array) {
    const problem = await problemWith(bytes);
    if (problem) {
      for (const language of LANGUAGES)
        expect(explainBackupProblem(problem, language)).not.toContain('undefined');
      return;
    }
    const here = device('here');
    await here.restore(bytes);
    expect((await here.restore(bytes)).changed).toBe(false);
    for (const player of await here.arcade.roster.all()) await progressOf(here.arcade, player);
    for (const record of await here.arcade.gameStore.unfinished())
      await (await here.arcade.resume(record)).settled();
    expect(unwrap(await makeBackup(here.arcade)).leftOut).toEqual([]);
    expect(here.notices).toEqual([]);
  }

  test('whatever value is changed', async () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(undefined, -1, 0, 1, 1e300, '', '__proto__', 'constructor', 'guest', 'daily'),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...pathsIn(JSON.parse(TEXT))), value, (path, to) =>
        expectRefusedOrUsable(edited(path, to)),
      ),
      { seed: 1, numRuns: 600 },
    );
  });

  test('whatever bytes are changed or lost', async () => {
    const file = edited(['format'], 1);
    const splice = [fc.nat(file.length), fc.nat(3), fc.uint8Array({ maxLength: 2 })] as const;
    await fc.assert(
      fc.asyncProperty(...splice, (at, lost, gained) =>
        expectRefusedOrUsable(
          Buffer.concat([file.subarray(0, at), gained, file.subarray(at + lost)]),
        ),
      ),
      { seed: 2, numRuns: 600 },
    );
  });
});

describe('making a backup', () => {
  test('leaves out, and names, a game that would not be restored', async () => {
    const here = await busyDevice();
    const [record] = await here.arcade.gameStore.history();
    const id = record?.id ?? '';
    await here.store.write('finished', id, JSON.stringify({ ...record, entries: [] }));
    const { bytes, counts, leftOut } = unwrap(await makeBackup(here.arcade));
    expect([counts.finished, leftOut]).toEqual([3, [`finished/${id}`]]);
    expect(unwrap(await readBackup(bytes)).counts).toEqual(counts);
  });

  test('can leave out the games that nobody has begun, with their decks', async () => {
    const here = device('here');
    await here.start({ game: 'trivia', options: { practice: true } });
    await here.start({ options: { first: 'rival' } });
    await play(await here.start(TWO_PEOPLE), '5');
    const { bytes, counts } = unwrap(await makeBackup(here.arcade, { onlyBegun: true }));
    expect(counts.unfinished).toBe(1);
    expect(JSON.parse(new TextDecoder().decode(bytes))).toMatchObject({
      unfinished: [{}],
      decks: [],
    });
    expect(unwrap(await makeBackup(here.arcade)).counts.unfinished).toBe(3);
  });

  test('is refused where it would miss a game of a newer release', async () => {
    const here = await busyDevice();
    const [record] = await here.arcade.gameStore.history();
    await here.store.write('finished', 'x', JSON.stringify({ ...record, id: 'x', game: 'chess' }));
    await expect(makeBackup(here.arcade)).rejects.toMatchObject({
      problem: { code: 'newer-format' },
    });
  });

  test('writes nothing that a terminal would obey, and loses none of it', async () => {
    const [there, here] = [device('there'), device('here')];
    const seed = '\u001b\u009b\u202e';
    await there.start({ seed });
    expect(new TextDecoder().decode(await there.file())).toMatch(/^[\n -~]+$/);
    await here.restore(await there.file());
    expect(await here.arcade.gameStore.unfinished()).toMatchObject([{ seed }]);
  });
});

test("a pack's texts come in with nothing that a terminal or a page would obey", async () => {
  const here = device('here');
  await here.restore(edited(['packs', 0, 'items', 0, 'category'], 'Bi\u202erd\u001bs'));
  expect((await here.arcade.packStore.find('Birds'))?.items[0]?.category).toBe('Birds');
});

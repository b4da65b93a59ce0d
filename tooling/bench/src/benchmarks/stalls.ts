// How long the heaviest things that one room can do hold up another, which moves without a pause.
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { median, printRequired, printRow } from '../report.ts';
import { Connection } from '../rooms/connection.ts';
import { Crowd } from '../rooms/crowd.ts';
import { Pair } from '../rooms/pair.ts';
import { scratchFolder, startNode } from '../rooms/processes.ts';
import { recordScripts } from '../rooms/scripts.ts';

const ROUNDS = 3;
const MOST_MS = 100;
/** Just short of the most that a game may have. */
const ENTRIES = 9900;
const SPECTATORS = 100;
const MESSAGE_BYTES = 1_990_000;
/** Playing so many ties would take minutes, so the first is copied. */
const REPEAT_TIE = `
  WITH RECURSIVE later (seq) AS (SELECT 5 UNION ALL SELECT seq + 1 FROM later WHERE seq < ?2)
  INSERT INTO entries SELECT code, later.seq, at, NULL, entry
  FROM later JOIN entries ON code = ?1 AND entries.seq = 4 - later.seq % 2`;

const scripts = await recordScripts();
const data = scratchFolder();

async function storeLongMatch(): Promise<Pair['ticket']> {
  const node = await startNode({ data });
  const pair = await Pair.connect([node.port, node.port]);
  await pair.invite('rps', {});
  await pair.accept();
  for (const seat of [0, 1] as const) await pair.play({ seat, decision: 0, move: 'rock' });
  pair.close();
  await node.kill('SIGTERM');
  const database = new sqlite.Database(join(data, 'rooms.db'));
  database.exec('PRAGMA locking_mode = EXCLUSIVE');
  database.run(REPEAT_TIE, [pair.ticket.code, ENTRIES]);
  database.close();
  return pair.ticket;
}

async function measure(): Promise<Record<string, number>> {
  const long = await storeLongMatch();
  const node = await startNode({ data });
  const ports = [node.port, node.port] as const;
  const bystanders = new Crowd(scripts);
  await bystanders.growTo(1, () => ports);
  await bystanders.start();
  const pair = await Pair.connect(ports);
  const [host] = pair.seats;
  const spectators = await Promise.all(
    Array.from({ length: SPECTATORS }, () => Connection.open(node.port)),
  );
  const crowded = `${SPECTATORS} spectators`;
  const cases: Record<string, () => Promise<unknown>> = {
    [`Loading an rps match of ${ENTRIES} throws`]: async () => {
      await host.request('join', long);
      await host.told(ENTRIES);
    },
    [`${crowded} joining it at once`]: () =>
      Promise.all(
        spectators.map(async (spectator) => {
          await spectator.request('join', { protocol: 1, code: long.code, watch: true });
          await spectator.told(ENTRIES);
        }),
      ),
    [`A throw in it, before ${crowded}`]: async () => {
      const action = { kind: 'move', move: 'rock' } as const;
      await host.request('act', { decision: ENTRIES / 2 - 1, action });
      await Promise.all(spectators.map((spectator) => spectator.told(ENTRIES + 1)));
    },
    'Resigning it, which sends them all its record': async () => {
      await host.request('act', { action: { kind: 'resign' } });
      await Promise.all(spectators.map((spectator) => spectator.told(ENTRIES + 2)));
    },
    'A 2 MB message of text': () => host.send('act', { action: 'x'.repeat(MESSAGE_BYTES) }),
    'A 2 MB message of empty objects': () =>
      host.send('act', { action: new Array<object>(Math.floor(MESSAGE_BYTES / 3)).fill({}) }),
    'A 2 MB message of nested lists': () => {
      const depth = MESSAGE_BYTES / 2;
      return host.sendText('act', '['.repeat(depth) + ']'.repeat(depth));
    },
    "The process's first trivia deal, of 200 questions": async () => {
      await pair.invite('trivia', { length: 200 });
      await pair.accept();
    },
    'Deleting a room, and scrubbing the files': async () => {
      await pair.invite('rps', {});
      await host.request('act', { action: { kind: 'cancel' } });
    },
  };
  const stalls: Record<string, number> = {};
  for (const [label, work] of Object.entries(cases))
    stalls[label] = await bystanders.slowestMoveDuring(work());
  for (const each of [bystanders, pair, ...spectators]) each.close();
  await node.kill('SIGTERM');
  return stalls;
}

const rounds: Record<string, number>[] = [];
for (let round = 0; round < ROUNDS; round++) rounds.push(await measure());
printRow(`Another room's slowest move; ms, median of ${ROUNDS}`);
for (const label of Object.keys(rounds[0] ?? {})) {
  const ms = median(rounds.map((stalls) => stalls[label] ?? NaN));
  printRequired(label, ms.toFixed(0), `≤ ${MOST_MS}`, ms <= MOST_MS);
}

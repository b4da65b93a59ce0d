// What matches cost while nobody moves: memory, disk, and the time that a restart takes.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, printRequired, printRow } from '../report.ts';
import { Connection } from './connection.ts';
import { Crowd } from './crowd.ts';
import type { Pair } from './pair.ts';
import { scratchFolder, type Served, startNode } from './processes.ts';
import type { Script } from './scripts.ts';

const [FEW, MANY] = [10, 5000];
/** Shorter than the default, to shorten the wait. */
const IDLE_SECONDS = 10;
const MOST_KILOBYTES = 50;
const RESTARTS = 11;
const MOST_SLOWDOWN = 1.25;

interface Stored {
  readonly data: string;
  readonly pairs: readonly Pair[];
}

/** Plays matches halfway, by way of `watch`, and kills their server. */
async function store(
  matches: number,
  scripts: readonly Script[],
  watch: (node: Served, play: () => Promise<void>) => Promise<void>,
): Promise<Stored> {
  const data = scratchFolder();
  const node = await startNode({ data, metricsPort: 0, limits: { idleSeconds: IDLE_SECONDS } });
  const crowd = new Crowd(scripts);
  await crowd.growTo(matches, () => [node.port, node.port]);
  await watch(node, async () => {
    await crowd.start(() => 0.5);
    // The shortest games got there long before the others.
    await crowd.play(1);
  });
  crowd.close();
  await node.kill();
  return { data, pairs: crowd.pairs };
}

async function reportMemory(node: Served, play: () => Promise<void>): Promise<void> {
  const connected = await node.usage({ collect: true });
  await play();
  const busy = await node.usage();
  const played = await node.usage({ collect: true });
  if ((await node.gauge('rooms_loaded')) !== MANY) throw new Error('Rooms left memory too soon');
  while ((await node.gauge('rooms_loaded')) > 0) await sleep(1000);
  const evicted = await node.usage({ collect: true });

  const each = (bytes: number): number => bytes / MANY / 1000;
  printRow(`${MANY} idle matches, halfway through; kB each`);
  printRow(
    'Their sockets and the rest of the process, resident',
    each(connected.residentBytes).toFixed(1),
  );
  for (const [when, usage] of [
    ['just after play', played],
    ['once evicted', evicted],
  ] as const) {
    const live = each(usage.liveBytes - connected.liveBytes);
    printRequired(
      `Beyond that, ${when}`,
      live.toFixed(1),
      `< ${MOST_KILOBYTES}`,
      live < MOST_KILOBYTES,
    );
    printRow('  and resident', each(usage.residentBytes - connected.residentBytes).toFixed(1));
  }
  const garbage = each(busy.residentBytes - connected.residentBytes);
  printRow('Resident after play at full speed, with its garbage', garbage.toFixed(1));
  printRow('On disk', each(await node.gauge('store_bytes')).toFixed(1));
}

/** From starting the process, after a kill, until a player has their board again. */
async function timeRestart({ data, pairs }: Stored, round: number): Promise<number> {
  const started = performance.now();
  const node = await startNode({ data });
  const player = await Connection.open(node.port);
  await player.request('join', pairs[round % pairs.length]?.ticket ?? { protocol: 1, code: '' });
  const elapsed = (await player.told(1)) - started;
  player.close();
  await node.kill();
  return elapsed;
}

export async function measureAtRest(scripts: readonly Script[]): Promise<void> {
  const stores = [
    await store(FEW, scripts, (_, play) => play()),
    await store(MANY, scripts, reportMemory),
  ];
  const times = stores.map((): number[] => []);
  for (let round = 0; round < RESTARTS; round++)
    for (const [index, stored] of stores.entries())
      times[index]?.push(await timeRestart(stored, round));

  const [few = NaN, many = NaN] = times.map(median);
  const ratio = many / few;
  printRow(`Stored matches; ms, median of ${RESTARTS}`, `${FEW}`, `${MANY}`);
  printRow("A restart, to a player's board", few.toFixed(0), many.toFixed(0));
  printRequired('Many to few', ratio.toFixed(2), `≤ ${MOST_SLOWDOWN}`, ratio <= MOST_SLOWDOWN);
}

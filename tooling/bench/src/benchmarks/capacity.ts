// The most matches that are held within the limit on p99, by adding more until it is passed twice
// running. It needs PostgreSQL, and `ulimit -n` of 20,000.
import { cpus } from 'node:os';
import { percentile, printRow } from '../report.ts';
import { MOST_P99_MS } from '../rooms/against-relay.ts';
import { Crowd } from '../rooms/crowd.ts';
import type { Ports } from '../rooms/pair.ts';
import { startPostgres } from '../rooms/postgres.ts';
import { processorMs } from '../rooms/probe.ts';
import { scratchFolder, type Served, startNode } from '../rooms/processes.ts';
import { recordScripts } from '../rooms/scripts.ts';

const STEP = 500;
const MOST_MATCHES = 9000;
const STEP_SECONDS = 10;

const scripts = await recordScripts();

/** The processor time so far of the nodes, of the load, and of all else, such as the database. */
async function processorTimes(nodes: readonly Served[]): Promise<number[]> {
  let served = 0;
  for (const node of nodes) served += (await node.usage()).processorMs;
  const load = processorMs();
  const all = cpus().reduce((sum, { times }) => sum + times.user + times.sys + times.irq, 0);
  return [served, load, all - served - load];
}

async function holds(crowd: Crowd, nodes: readonly Served[]): Promise<boolean> {
  const [before, started] = [await processorTimes(nodes), performance.now()];
  const delays = await crowd.play(STEP_SECONDS);
  const elapsed = performance.now() - started;
  const cores = (await processorTimes(nodes)).map((ms, at) => (ms - (before[at] ?? NaN)) / elapsed);
  const [p50, p99] = [percentile(delays, 0.5), percentile(delays, 0.99)];
  const cells = [
    p50.toFixed(1),
    p99.toFixed(1),
    ...cores.map((share) => Math.max(0, share).toFixed(2)),
  ];
  printRow(`${crowd.pairs.length} matches`, ...cells);
  // A load that falls behind its pace would flatter the server.
  return p99 <= MOST_P99_MS && elapsed <= STEP_SECONDS * 1020;
}

async function climb(
  label: string,
  nodes: readonly Served[],
  portsOf: (index: number) => Ports,
): Promise<void> {
  printRow(label, 'p50 (ms)', 'p99 (ms)', 'nodes (cores)', 'load (cores)', 'rest (cores)');
  const crowd = new Crowd(scripts);
  let held = 0;
  while (held < MOST_MATCHES) {
    await crowd.growTo(held + STEP, portsOf);
    await crowd.start();
    if (!(await holds(crowd, nodes)) && !(await holds(crowd, nodes))) break;
    held += STEP;
  }
  printRow('The most matches held', `${held}`);
  crowd.close();
  for (const node of nodes) await node.kill();
}

const alone = await startNode({ data: scratchFolder() });
await climb('One node on SQLite', [alone], () => [alone.port, alone.port]);

for (const apart of [false, true]) {
  const postgres = await startPostgres();
  const options = { database: postgres.url };
  const nodes = [await startNode(options), await startNode(options)] as const;
  const portOf = (index: number): number => nodes[index % 2 === 0 ? 0 : 1].port;
  const label = `Two nodes on PostgreSQL, a room's seats ${apart ? 'apart' : 'together'}`;
  await climb(label, nodes, (index) => [portOf(index), portOf(index + Number(apart))]);
  await postgres.stop();
}

// The server against a bare relay. They take turns, so that a busy machine slows them alike.
import { percentile, printRequired, printRow } from '../report.ts';
import { Crowd } from './crowd.ts';
import { scratchFolder, Served, startNode } from './processes.ts';
import type { Script } from './scripts.ts';

const MATCHES = 500;
const WARM_UP_SECONDS = 3;
const TURNS = 4;
const TURN_SECONDS = 10;
const MOST_RATIO = 3;
export const MOST_P99_MS = 100;

class Side {
  readonly #served: Served;
  readonly #crowd: Crowd;
  readonly #delays: number[] = [];
  #processorMs = 0;

  constructor(served: Served, scripts: readonly Script[]) {
    this.#served = served;
    this.#crowd = new Crowd(scripts);
  }

  get microsecondsPerMove(): number {
    return (1000 * this.#processorMs) / this.#delays.length;
  }

  delay(share: number): number {
    return percentile(this.#delays, share);
  }

  async warmUp(): Promise<void> {
    const { port } = this.#served;
    await this.#crowd.growTo(MATCHES, () => [port, port]);
    await this.#crowd.start();
    await this.#crowd.play(WARM_UP_SECONDS);
  }

  async takeTurn(): Promise<void> {
    const before = await this.#served.usage();
    this.#delays.push(...(await this.#crowd.play(TURN_SECONDS)));
    this.#processorMs += (await this.#served.usage()).processorMs - before.processorMs;
  }

  async close(): Promise<void> {
    this.#crowd.close();
    await this.#served.kill();
  }
}

export async function compareWithRelay(scripts: readonly Script[]): Promise<void> {
  const server = new Side(await startNode({ data: scratchFolder() }), scripts);
  const relay = new Side(await Served.start('relay-process.js', scripts), scripts);
  const sides = [server, relay];
  for (const side of sides) await side.warmUp();
  for (let turn = 0; turn < TURNS; turn++) for (const side of sides) await side.takeTurn();
  for (const side of sides) await side.close();

  printRow(
    `${MATCHES} matches at a move a second, for ${TURNS * TURN_SECONDS} s`,
    'server',
    'relay',
  );
  printRow('Processor time for a move (µs)', ...sides.map((s) => s.microsecondsPerMove.toFixed(0)));
  printRow("To the rival's update: p50 (ms)", ...sides.map((side) => side.delay(0.5).toFixed(1)));
  printRow("To the rival's update: p99 (ms)", ...sides.map((side) => side.delay(0.99).toFixed(1)));
  const [ratio, p99] = [server.microsecondsPerMove / relay.microsecondsPerMove, server.delay(0.99)];
  printRequired(
    "Processor time, against the relay's",
    ratio.toFixed(2),
    `≤ ${MOST_RATIO}`,
    ratio <= MOST_RATIO,
  );
  printRequired("The server's p99 (ms)", p99.toFixed(1), `≤ ${MOST_P99_MS}`, p99 <= MOST_P99_MS);
}

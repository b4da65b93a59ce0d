import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@worldcraft/core';
import { Pair, type Ports } from './pair.ts';
import { invite, type Script } from './scripts.ts';

/** More connections at once would overflow a server's queue of them. */
const CONNECTING_AT_ONCE = 100;

/** Two friends who play one script over and over, each time in a new room. */
class Table {
  readonly pair: Pair;
  readonly script: Script;
  #played: number;

  constructor(pair: Pair, script: Script) {
    this.pair = pair;
    this.script = script;
    this.#played = script.moves.length;
  }

  async move(): Promise<number> {
    const move = this.script.moves[this.#played++];
    if (move) return this.pair.play(move);
    await invite(this.pair, this.script.name);
    await this.pair.accept();
    this.#played = 0;
    return this.move();
  }
}

/** The load: many matches of battleship. */
export class Crowd {
  readonly #scripts: readonly Script[];
  readonly #tables: Table[] = [];
  readonly #random = seededRandom('crowd');
  #started = 0;

  constructor(scripts: readonly Script[]) {
    this.#scripts = scripts;
  }

  get pairs(): Pair[] {
    return this.#tables.map(({ pair }) => pair);
  }

  /** Connects more pairs until there are so many. They are in no room yet. */
  async growTo(matches: number, portsOf: (index: number) => Ports): Promise<void> {
    while (this.#tables.length < matches) {
      const first = this.#tables.length;
      const length = Math.min(CONNECTING_AT_ONCE, matches - first);
      const connecting = Array.from({ length }, (_, index) => Pair.connect(portsOf(first + index)));
      for (const pair of await Promise.all(connecting))
        this.#tables.push(new Table(pair, this.#random.pick(this.#scripts)));
    }
  }

  /** Has each new pair play a share of its game at once: by default, any. */
  async start(share = this.#random.next): Promise<void> {
    const fresh = this.#tables.slice(this.#started);
    this.#started = this.#tables.length;
    await Promise.all(
      fresh.map(async (table) => {
        const moves = Math.ceil(share() * table.script.moves.length);
        for (let made = 0; made < moves; made++) await table.move();
      }),
    );
  }

  /** Makes a move a second in each match, and gives the time that each took to reach the rival. */
  async play(seconds: number): Promise<number[]> {
    const delays: number[] = [];
    const start = performance.now();
    await Promise.all(
      this.#tables.map(async (table) => {
        const first = start + this.#random.next() * 1000;
        for (let second = 0; second < seconds; second++) {
          await sleep(Math.max(0, first + second * 1000 - performance.now()));
          delays.push(await table.move());
        }
      }),
    );
    return delays;
  }

  /** Moves without a pause until some work is done, and gives the longest wait for a move. */
  async slowestMoveDuring(work: Promise<unknown>): Promise<number> {
    const progress = { isDone: false };
    void work.then(() => (progress.isDone = true));
    let slowest = 0;
    while (!progress.isDone) {
      const started = performance.now();
      await Promise.all(this.#tables.map((table) => table.move()));
      slowest = Math.max(slowest, performance.now() - started);
    }
    return slowest;
  }

  close(): void {
    for (const { pair } of this.#tables) pair.close();
  }
}

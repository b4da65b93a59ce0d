import { mean, percentile, printRequired, printRow } from './report.ts';

const MOST_MEGABYTES = 150;

/** Times a computer player's moves. */
export class Stopwatch {
  readonly #times: number[] = [];

  async time<T>(move: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await move();
    this.#times.push(performance.now() - start);
    return result;
  }

  /** Prints the mean and the 99th percentile against their limits, in milliseconds. */
  report(label: string, limits: { mean?: number; p99: number }): void {
    const figures = { mean: mean(this.#times), p99: percentile(this.#times, 0.99) };
    for (const name of ['mean', 'p99'] as const) {
      const [figure, limit] = [figures[name], limits[name]];
      const row = [`${label}: ${name} (ms)`, figure.toFixed(3)] as const;
      if (limit === undefined) printRow(...row);
      else printRequired(...row, `≤ ${limit}`, figure <= limit);
    }
  }
}

/** Prints the most memory that this process has held so far. */
export function reportMemory(): void {
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const met = megabytes < MOST_MEGABYTES;
  printRequired('Peak memory (MB)', megabytes.toFixed(0), `< ${MOST_MEGABYTES}`, met);
}

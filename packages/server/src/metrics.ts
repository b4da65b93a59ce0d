import { createServer } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { listen, type Listening, LOOPBACK } from './http/listen.ts';
import type { RequestContext } from './socket/request-context.ts';

/** Counts what a node does, for Prometheus. Nothing in it tells one room from another. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = new Counter({
    name: 'worldcraft_requests_total',
    help: 'Requests answered, by name and by result.',
    labelNames: ['request', 'result'],
    registers: [this.#registry],
  });
  readonly #writes = new Counter({
    name: 'worldcraft_writes_total',
    help: 'Entries sent to the store.',
    registers: [this.#registry],
  });
  readonly #commits = new Histogram({
    name: 'worldcraft_commit_seconds',
    help: 'Time taken to commit a group of entries.',
    buckets: [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2],
    registers: [this.#registry],
  });

  answered(request: string, result: string): void {
    this.#requests.inc({ request, result });
  }

  committed(writes: number, seconds: number): void {
    this.#writes.inc(writes);
    this.#commits.observe(seconds);
  }

  serve(port: number, context: RequestContext): Promise<Listening> {
    const { rooms, store, clock } = context;
    const registry = this.#registry;
    const stored = (part: 'rooms' | 'bytes'): Promise<number> =>
      store.usage().then(
        (usage) => usage[part],
        () => NaN,
      );
    this.#gauge('connections', 'Open connections.', () => context.connections());
    this.#gauge('rooms_loaded', 'Rooms in memory.', () => rooms.loaded);
    this.#gauge('rooms_stored', 'Rooms in the store.', () => stored('rooms'));
    this.#gauge('store_bytes', 'Size of the store.', () => stored('bytes'));
    this.#gauge('store_up', 'Whether moves can be saved.', () => Number(!clock.isStopped));
    collectDefaultMetrics({ register: registry });

    const server = createServer((request, response) => {
      if (request.url !== '/metrics') response.writeHead(404).end();
      else
        registry.metrics().then(
          (text) => response.writeHead(200, { 'Content-Type': registry.contentType }).end(text),
          () => response.writeHead(500).end(),
        );
    });
    return listen(server, port, LOOPBACK);
  }

  #gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name: `worldcraft_${name}`,
      help,
      registers: [this.#registry],
      async collect() {
        this.set(await read());
      },
    });
  }
}

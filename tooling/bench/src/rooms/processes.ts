import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerOptions } from '@worldcraft/server';
import type { Addresses, Question, Usage } from './probe.ts';

/** Not the system's folder for temporary files, which may be in memory. */
const ON_DISK = join(import.meta.dirname, '../../node_modules');

// An interrupted run clears up too.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** A folder that lasts as long as this process. */
export function scratchFolder(parent = ON_DISK): string {
  const folder = mkdtempSync(join(parent, '.worldcraft-bench-'));
  process.on('exit', () => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  return folder;
}

/** A server in a process of its own, which ends with this one at the latest. */
export class Served {
  readonly port: number;
  readonly #metricsUrl: string | undefined;
  readonly #child: ChildProcess;

  private constructor(child: ChildProcess, { port, metricsUrl }: Addresses) {
    this.port = port;
    this.#metricsUrl = metricsUrl;
    this.#child = child;
  }

  static async start(file: string, settings: object): Promise<Served> {
    const child = fork(join(import.meta.dirname, file), { execArgv: [] });
    child.on('exit', () => {
      if (!child.killed) throw new Error(`${file} ended early`);
    });
    child.send(settings);
    const [addresses] = (await once(child, 'message')) as [Addresses];
    return new Served(child, addresses);
  }

  async usage(question: Question = { collect: false }): Promise<Usage> {
    this.#child.send(question);
    const [usage] = (await once(this.#child, 'message')) as [Usage];
    return usage;
  }

  /** For a node that was given a `metricsPort`. */
  async gauge(name: string): Promise<number> {
    const text = await (await fetch(this.#metricsUrl ?? '')).text();
    return Number(new RegExp(`^worldcraft_${name} (.+)$`, 'm').exec(text)?.[1]);
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    this.#child.kill(signal);
    await once(this.#child, 'exit');
  }
}

/** The real server, with no limit that would turn the load away. */
export function startNode(options: Omit<ServerOptions, 'content' | 'log'>): Promise<Served> {
  const limits = { connections: Number.MAX_SAFE_INTEGER, ...options.limits };
  return Served.start('node-process.js', { port: 0, rateLimits: false, ...options, limits });
}

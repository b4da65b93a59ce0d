// What a served process says to the benchmark that started it.
import { once } from 'node:events';

export interface Addresses {
  readonly port: number;
  readonly metricsUrl?: string | undefined;
}

export interface Question {
  /** Whether to collect the garbage first. */
  readonly collect: boolean;
}

export interface Usage {
  /** Of all its threads, in the kernel too. */
  readonly processorMs: number;
  /** The heap, and the buffers and WebAssembly memory outside it. */
  readonly liveBytes: number;
  readonly residentBytes: number;
}

export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Starts a server with the settings that the parent sends, and then answers its questions. */
export async function serve(start: (settings: unknown) => Promise<Addresses>): Promise<void> {
  process.on('disconnect', () => process.exit());
  const [settings] = (await once(process, 'message')) as [unknown];
  const { port, metricsUrl } = await start(settings);
  process.on('message', ({ collect }: Question) => {
    if (collect) gc?.();
    const { heapUsed, external, rss } = process.memoryUsage();
    const usage = {
      processorMs: processorMs(),
      liveBytes: heapUsed + external,
      residentBytes: rss,
    };
    process.send?.(usage satisfies Usage);
  });
  process.send?.({ port, metricsUrl });
}

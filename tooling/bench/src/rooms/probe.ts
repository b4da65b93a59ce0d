// What a served process says to the benchmark that started it.
import { once } from 'node:events';
import { Session } from 'node:inspector/promises';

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
  /** The heap, and the buffers outside it. */
  readonly liveBytes: number;
  readonly residentBytes: number;
}

export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function usage({ collect }: Question): Promise<Usage> {
  if (collect) {
    // Unlike `gc()`, this compacts the heap and gives its free pages back to the system.
    const session = new Session();
    session.connect();
    await session.post('HeapProfiler.collectGarbage');
  }
  const { heapUsed, external, rss } = process.memoryUsage();
  return { processorMs: processorMs(), liveBytes: heapUsed + external, residentBytes: rss };
}

/** Starts a server with the settings that the parent sends, and then answers its questions. */
export async function serve(start: (settings: unknown) => Promise<Addresses>): Promise<void> {
  process.on('disconnect', () => process.exit());
  const [settings] = (await once(process, 'message')) as [unknown];
  const { port, metricsUrl } = await start(settings);
  process.on('message', (question: Question) => {
    void usage(question).then((answer) => process.send?.(answer));
  });
  process.send?.({ port, metricsUrl });
}

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { end } from './processes.ts';

const PROGRAM = fileURLToPath(new URL('../../../../apps/cli/dist/main.js', import.meta.url));

/** `worldcraft serve`, set by its variables as the systemd unit sets it. */
export async function runServe(settings: Record<string, string>, port = 0) {
  const child = spawn(process.execPath, [PROGRAM, 'serve', '--json', '--port', String(port)], {
    env: { WORLDCRAFT_TRUST_PROXY: '1', ...settings },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => end(child, 'SIGKILL'));
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const { url } = JSON.parse(line ?? '{}') as { url?: string };
  if (!url) throw new Error(`The server did not start: ${line}`);
  return {
    port: Number(new URL(url).port),
    async stop(signal: NodeJS.Signals) {
      await end(child, signal);
      return child.exitCode;
    },
  };
}

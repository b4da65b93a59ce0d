import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';

export const ROOT = join(import.meta.dirname, '..', '..', '..', '..');

/** What npm, pnpm, turbo and Vitest tell the scripts that they run. Registry settings stay. */
const FROM_THE_WORKSPACE =
  /^(INIT_CWD|NODE_(ENV|PATH)|TURBO_.*|npm_(?!config_).*|npm_config_(.*prefix|loglevel|package|user_agent|yes))$/;

/** The environment of someone who has Node and npm, and none of the workspace's tools. */
export const OUTSIDE: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !FROM_THE_WORKSPACE.test(name)),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

export interface Setting {
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string;
}

/** Resolves to a command's standard output. If it fails, the error holds all that it said. */
export async function run(
  command: string,
  args: readonly string[],
  { cwd, env = OUTSIDE, input = '' }: Setting,
): Promise<string> {
  const child = spawn(command, args, { cwd, env });
  // A game may end before it has read every line.
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (child.exitCode !== 0)
    throw new Error(`${[command, ...args].join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

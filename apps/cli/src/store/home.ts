import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';

const NAME = 'worldcraft';

/** The platform's data folder, unless `WORLDCRAFT_HOME` names another. */
export function dataFolder(env: NodeJS.ProcessEnv): string {
  if (env.WORLDCRAFT_HOME) return resolve(env.WORLDCRAFT_HOME);
  const { data } = envPaths(NAME, { suffix: '' });
  // The XDG specification says to ignore a relative XDG_DATA_HOME, but env-paths uses it.
  return isAbsolute(data) ? data : join(homedir(), '.local', 'share', NAME);
}

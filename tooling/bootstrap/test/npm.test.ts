import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runNpm } from '../npm.js';

test('on Windows, npm gets its arguments unchanged, from a folder with spaces', ({
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'worldcraft program files '));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const script = join(folder, 'npm-cli.js');
  writeFileSync(script, 'console.log(JSON.stringify(process.argv.slice(2)))');
  vi.stubEnv('npm_execpath', script);

  const args = ['exec', '--', 'two words', '--filter=./packages/*', 'a&b', '"%PATH%"', ''];
  const { stdout } = runNpm(args, { encoding: 'utf8' }, 'win32');
  expect(JSON.parse(stdout)).toEqual(args);
});

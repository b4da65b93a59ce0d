import { cpSync, existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.ts';

const AUTHOR = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];

/**
 * A new repository of the checkout's files as they are now. The checkout itself may be shallow, on
 * no branch, or ahead of its last commit.
 */
export async function copyRepository(scratch: string): Promise<string> {
  const cwd = mkdtempSync(join(scratch, 'repository-'));
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = (await run('git', listing, { cwd: ROOT })).split('\0');
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(cwd, file));
  await run('git', ['init', '--initial-branch=main'], { cwd });
  await run('git', ['add', '--all'], { cwd });
  await run('git', [...AUTHOR, 'commit', '--no-gpg-sign', '--no-verify', '-m', 'Copy'], { cwd });
  return cwd;
}

// Runs the benchmarks that are named, or all but the longest, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const FOLDER = join(import.meta.dirname, 'benchmarks');
const ONLY_BY_NAME = ['capacity', 'classes'];
const all = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.js'))
  .map((file) => basename(file, '.js'));
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));

if (unknown !== undefined) {
  process.stderr.write(`No benchmark is called ${unknown}. There are: ${all.join(', ')}.\n`);
  process.exit(2);
}
for (const name of named.length > 0 ? named : all.filter((each) => !ONLY_BY_NAME.includes(each))) {
  const { status } = spawnSync(process.execPath, [join(FOLDER, `${name}.js`)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
  process.stdout.write('\n');
}

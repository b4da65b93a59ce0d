import { pathToFileURL } from 'node:url';
import { beforeAll, describe, inject } from 'vitest';
import { testArcade } from './support/arcade.ts';
import { installGlobally, installLocally } from './support/npm.ts';
import { copyRepository } from './support/repository.ts';

const scratch = inject('scratch');
let args: string[];

beforeAll(async () => {
  // npm 12 needs the switch, and older ones pass over it.
  args = ['--allow-git=root', `git+${pathToFileURL(await copyRepository(scratch)).href}`];
});

describe('npm install -g git+file://…', () => {
  testArcade(() => installGlobally(scratch, args));
});

describe('npm install git+file://…', () => {
  testArcade(() => installLocally(scratch, args));
});

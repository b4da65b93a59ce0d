// In a package's README, a block of TypeScript or shell followed by a block of text is an example
// and what it prints. Each is taken from the installed package and run there.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { OUTSIDE, run } from './support/run.ts';
import { typeCheck } from './support/type-check.ts';

const project = inject('project');

function examplesIn(readme: string) {
  const blocks = [...readme.matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  return blocks.flatMap(({ 1: language, 2: code = '', index }, place) => {
    const [, nextLanguage, nextText] = blocks[place + 1] ?? [];
    const prints = nextLanguage === 'text' ? nextText : undefined;
    const heading = readme
      .slice(0, index)
      .match(/^##? .*/gm)
      ?.at(-1);
    // No TypeScript goes untried: without its output it fails.
    return language === 'ts' || prints ? { heading, language, code, prints } : [];
  });
}

const PACKAGES = Object.keys(inject('tarballs'));
const EXAMPLES = PACKAGES.flatMap((name) =>
  examplesIn(readFileSync(join(project.modules, name, 'README.md'), 'utf8')).map((example) => ({
    ...example,
    name,
    cwd: mkdtempSync(join(project.folder, 'example-')),
  })),
);
const PROGRAMS = EXAMPLES.filter(({ language }) => language === 'ts');
const COMMANDS = EXAMPLES.filter(({ language }) => language !== 'ts');
let typeErrors: string;

// One compiler for them all, as starting it is the slow part. The declarations have their own test.
beforeAll(() => {
  for (const { cwd, code } of PROGRAMS) writeFileSync(join(cwd, 'example.ts'), code);
  const files = PROGRAMS.map(({ cwd }) => join(cwd, 'example.ts'));
  typeErrors = typeCheck(files, { skipLibCheck: true });
});

test('every package has an example', () => {
  expect(new Set(EXAMPLES.map(({ name }) => name))).toEqual(new Set(PACKAGES));
});

test('the examples pass a strict compiler', () => {
  expect(typeErrors).toBe('');
});

test.each(PROGRAMS)('$name: $heading prints what is shown', async ({ cwd, prints }) => {
  expect(await run(process.execPath, ['example.js'], { cwd })).toBe(prints);
});

test.each(COMMANDS)('$name: $heading prints what is shown', async ({ cwd, code, prints }) => {
  const PATH = [project.bin, OUTSIDE.PATH].join(delimiter);
  const env = { ...OUTSIDE, PATH, WORLDCRAFT_HOME: join(cwd, 'data') };
  expect(await run('sh', ['-ec', code], { cwd, env })).toBe(prints);
});

// In a package's README, a block of TypeScript or shell followed by a block of text is an example
// and what it prints. Each is taken from the installed package and run there.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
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

describe.each(Object.keys(inject('tarballs')))('the README of %s', (name) => {
  const examples = examplesIn(readFileSync(join(project.modules, name, 'README.md'), 'utf8'));

  test('has examples', () => {
    expect(examples).not.toEqual([]);
  });

  test.each(examples)('$heading works as shown', async ({ language, code, prints }) => {
    const cwd = mkdtempSync(join(project.folder, 'example-'));
    if (language === 'ts') {
      writeFileSync(join(cwd, 'example.ts'), code);
      expect(typeCheck([join(cwd, 'example.ts')])).toBe('');
      expect(await run(process.execPath, ['example.js'], { cwd })).toBe(prints);
    } else {
      const PATH = [project.bin, OUTSIDE.PATH].join(delimiter);
      const env = { ...OUTSIDE, PATH, WORLDCRAFT_HOME: join(cwd, 'data') };
      expect(await run('sh', ['-ec', code], { cwd, env })).toBe(prints);
    }
  });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ENTRY_POINTS } from '@worldcraft/config/libraries';
import { build } from 'rolldown';
import { expect, inject, test } from 'vitest';
import { run } from './support/run.ts';
import { typeCheck } from './support/type-check.ts';

const { folder } = inject('project');
const SPECIFIERS = ENTRY_POINTS.map(({ specifier }) => specifier);
const isForNode = (specifier: string): boolean => specifier.startsWith('@worldcraft/server');

function write(name: string, source: string): string {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

/** All that this source bundles to, minified. */
async function bundle(
  name: string,
  source: string,
  platform: 'browser' | 'node' = 'browser',
): Promise<string> {
  const { output } = await build({
    input: write(name, source),
    platform,
    write: false,
    output: { minify: true },
    onwarn: ({ message }) => expect.unreachable(message),
  });
  return output.map((file) => (file.type === 'chunk' ? file.code : '')).join('');
}

test('the CDIA check alone bundles to under 3 kB, gzipped', async ({ annotate }) => {
  const code = await bundle('cdia.js', "export { checkCdia } from '@worldcraft/core/players';");
  const { checkCdia } = await import(write('cdia.bundle.js', code));
  expect(checkCdia('Luisfe@=g+').ok).toBe(true);
  await annotate(`${gzipSync(code).length} bytes`);
  expect(gzipSync(code).length).toBeLessThan(3000);
});

test.each([
  ['browser', SPECIFIERS.filter((specifier) => !isForNode(specifier)), ''],
  ['node', SPECIFIERS.filter(isForNode), 'export{};'],
] as const)(
  'a bundler for %s drops every entry point of which nothing is used',
  async (platform, specifiers, empty) => {
    const imports = specifiers.map((specifier) => `import '${specifier}';`);
    expect((await bundle(`unused-${platform}.js`, imports.join('\n'), platform)).trim()).toBe(
      empty,
    );
  },
);

test.each([
  ['import', 'import.mjs', 'await import(specifier)'],
  ['require', 'require.cjs', 'require(specifier)'],
])('loading every entry point by %s prints, starts and adds nothing', async (_, name, load) => {
  const probe = `
    const shared = [globalThis, Object.prototype, Array.prototype, String.prototype];
    const names = () => shared.flatMap((each) => Reflect.ownKeys(each));
    const before = new Set(names());
    for (const specifier of ${JSON.stringify(SPECIFIERS)}) ${load};
    const added = names().filter((name) => !before.has(name)).map(String);
    const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout');
    console.log(JSON.stringify({ added, timers }));`;
  const output = await run(process.execPath, [write(name, probe)], { cwd: folder });
  expect(output).toBe('{"added":[],"timers":[]}\n');
});

test("every entry point's declarations pass a strict compiler", () => {
  const exports = SPECIFIERS.map(
    (specifier, index) => `export * as m${index} from '${specifier}';`,
  );
  expect(typeCheck([write('everything.ts', exports.join('\n'))])).toBe('');
});

import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { licencesOf } from '@worldcraft/config/licences';
import { defineConfig, type OutputOptions, type Plugin } from 'rolldown';
import { compile } from './src/launch/compile.ts';

// CommonJS, because Node starts it sooner than it starts its ES module loader.
const output: OutputOptions = {
  dir: 'dist',
  format: 'cjs',
  dynamicImportInCjs: false,
  minify: true,
};

const CONTENT = {
  '@worldcraft/content': './content/index.js',
  '@worldcraft/content/packs': './content/packs.js',
};

const finishFolder: Plugin = {
  name: 'finish-folder',
  writeBundle() {
    writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
    // Compiles every function now. The flag goes back first, as a cache is tied to V8's flags.
    setFlagsFromString('--no-lazy');
    const script = compile('dist/arcade.js');
    setFlagsFromString('--lazy');
    writeFileSync('dist/arcade.cache', script.createCachedData());
  },
};

/** The dictionaries' licences go wherever they do. */
const copyNotices: Plugin = {
  name: 'copy-notices',
  writeBundle() {
    cpSync('node_modules/@worldcraft/content/dist/notices', 'dist/content', { recursive: true });
  },
};

const listLicences: Plugin = {
  name: 'list-licences',
  generateBundle() {
    const source = licencesOf(this.getModuleIds());
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY.txt', source });
  },
};

/** npm does this when it links the command, but not if it finds the link there already. */
const makeExecutable: Plugin = {
  name: 'make-executable',
  writeBundle() {
    chmodSync('dist/main.js', 0o755);
  },
};

export default defineConfig([
  // All the code in one file, in which each module still runs only when it is first imported.
  {
    input: { arcade: 'src/main.ts' },
    platform: 'node',
    external: Object.keys(CONTENT),
    plugins: [finishFolder, listLicences],
    output: {
      ...output,
      cleanDir: true,
      codeSplitting: false,
      paths: CONTENT,
    },
  },
  // Questions, words, dictionaries and the readers of packs stay in files of their own, read on demand.
  {
    input: { index: '@worldcraft/content', packs: '@worldcraft/content/packs' },
    platform: 'node',
    plugins: [copyNotices, listLicences],
    output: { ...output, dir: 'dist/content' },
  },
  {
    input: { main: 'src/launch/launcher.ts' },
    platform: 'node',
    plugins: [makeExecutable],
    output,
  },
]);

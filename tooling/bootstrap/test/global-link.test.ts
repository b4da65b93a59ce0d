import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { replaceGlobalLink } from '../global-link.js';

let folder;
const path = (...parts) => join(folder, ...parts);
const installed = () => path('lib', 'node_modules', 'arcade');

function replace() {
  replaceGlobalLink(path('clone'), {
    npm_config_global_prefix: folder,
    npm_package_name: 'arcade',
  });
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'worldcraft-bootstrap-'));
  for (const name of ['clone/apps', 'checkout', 'lib/node_modules'])
    mkdirSync(path(name), { recursive: true });
});

afterEach(() => rmSync(folder, { recursive: true }));

test('a link to the clone becomes an empty folder, and the clone keeps its files', () => {
  symlinkSync(path('clone'), installed());
  replace();
  expect(lstatSync(installed()).isDirectory()).toBe(true);
  expect(readdirSync(installed())).toEqual([]);
  expect(readdirSync(path('clone'))).toEqual(['apps']);
});

test("a link to someone's own checkout stays", () => {
  symlinkSync(path('checkout'), installed());
  replace();
  expect(lstatSync(installed()).isSymbolicLink()).toBe(true);
});

test('a local install adds nothing to the global folder', () => {
  replace();
  expect(readdirSync(path('lib', 'node_modules'))).toEqual([]);
});

// A bundle loses the licence files of the packages in it, and those must go with every copy.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

/** These ship no licence file, and declare MIT. They are given its standard text, in their author's name. */
const DECLARED_MIT = ['@nodable/entities', '@polka/url', 'pg-types', 'pgpass', 'sirv'];
const MIT = readFileSync(join(import.meta.dirname, '..', '..', 'LICENSE'), 'utf8').trim();

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  /** @type {{ name: string, version: string, license: string, author: string | { name: string } }} */
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0 && DECLARED_MIT.includes(name) && license === 'MIT') {
    const holder = typeof author === 'string' ? author : author.name;
    texts.push(MIT.replace(/^Copyright.*/m, `Copyright (c) ${holder}`));
  }
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on`);
  return [`=== ${name} ${version} (${license}) ===`, ...texts].join('\n\n');
}

/**
 * The licences of the registry packages that some files come from.
 * @param {Iterable<string>} files
 * @returns {string}
 */
export function licencesOf(files) {
  const folders = [...files].flatMap(
    (file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/').replace('\0', ''))?.[0] ?? [],
  );
  return `${[...new Set(folders)].map(noticeOf).sort().join('\n\n')}\n`;
}

import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TEMPLATE = join(import.meta.dirname, '..', 'src', '404.html');

/**
 * @param {string} html
 * @param {RegExp} pattern
 * @returns {string} The pattern's first group.
 */
function extract(html, pattern) {
  const found = pattern.exec(html)?.[1];
  if (found === undefined) throw new Error(`Cannot write 404.html: nothing matches ${pattern}`);
  return found;
}

/**
 * Writes `404.html` with the files and the policy of the built home page. The adapter's own
 * `fallback` page has absolute links, so it works only at a path that is fixed when building.
 * @param {string} folder
 */
export function writeNotFoundPage(folder) {
  const home = readFileSync(join(folder, 'index.html'), 'utf8');
  const template = readFileSync(TEMPLATE, 'utf8');
  const build = {
    global: extract(home, /(__sveltekit_\w+) =/),
    start: extract(home, /import\("\.\/(\S+\/start\.\S+\.js)"\)/),
    app: extract(home, /import\("\.\/(\S+\/app\.\S+\.js)"\)/),
    styles: [...home.matchAll(/href="\.\/(\S+)" rel="stylesheet"/g)].map(([, file]) => file),
  };
  const script = extract(template, /<script type="module">(.*?)<\/script>/s);
  const policy = extract(home, /"content-security-policy" content="(.*?)"/).replace(
    /script-src [^;]*/,
    `script-src 'self' 'sha256-${hash('sha256', script, 'base64')}'`,
  );
  const page = template.replace('%policy%', policy).replace('"%build%"', JSON.stringify(build));
  writeFileSync(join(folder, '404.html'), page);
}

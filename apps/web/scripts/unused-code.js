// Leaves out code that the site can never run, where the bundler cannot tell that by itself.

const NO_ARENA = '\0no-arena';

/**
 * The site has no arena, so it carries no game's part in it.
 * @returns {import('vite').Plugin}
 */
export function withoutArena() {
  return {
    name: 'without-arena',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\.\/arena\/index\.js$/ },
      handler: (_, importer) => (importer?.endsWith('/manifest.js') ? NO_ARENA : null),
    },
    load: { filter: { id: new RegExp(`^${NO_ARENA}$`) }, handler: () => 'export {};' },
  };
}

/**
 * Makes replacements in one module of a library, and fails the build if there is nothing to replace.
 * @param {string} name
 * @param {RegExp} id
 * @param {readonly (readonly [RegExp, string])[]} replacements
 * @returns {import('vite').Plugin}
 */
function rewriting(name, id, replacements) {
  return {
    name,
    apply: 'build',
    transform: {
      filter: { id },
      handler(source) {
        return replacements.reduce((code, [pattern, replacement]) => {
          if (code.search(pattern) < 0) this.error(`${name} finds nothing like ${pattern}`);
          return code.replace(pattern, replacement);
        }, source);
      },
    },
  };
}

/**
 * No page is rendered ahead (`ssr` is off), so none is hydrated. Svelte's code for that goes away
 * only if nothing names `hydrate` and `hydrating` is a constant.
 * @returns {import('vite').Plugin[]}
 */
export function withoutHydration() {
  return [
    rewriting('without-hydrate', /svelte\/src\/legacy\/legacy-client\.js$/, [
      [/options\.hydrate/, 'false'],
    ]),
    // Taking the module apart like this keeps all that Svelte exports.
    rewriting('without-namespace', /kit\/src\/runtime\/client\/client\.js$/, [
      [/const \{ onMount, tick \} = svelte;/, "import { onMount, tick } from 'svelte';"],
    ]),
    rewriting('without-hydrating', /svelte\/src\/internal\/client\/dom\/hydration\.js$/, [
      [/let (hydrating(?:_data)? = false)/g, 'const $1'],
      [/hydrating(?:_data)? = value;/g, ''],
    ]),
  ];
}

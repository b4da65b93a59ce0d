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
 * No page is rendered ahead (`ssr` is off), so none is hydrated. Svelte's code for that goes away
 * once nothing names `hydrate`, and SvelteKit's way of starting always does.
 * @returns {import('vite').Plugin}
 */
export function withoutHydration() {
  const CHOICE = 'options.hydrate';
  return {
    name: 'without-hydration',
    apply: 'build',
    transform: {
      filter: { id: /svelte\/src\/legacy\/legacy-client\.js$/ },
      handler(code) {
        if (!code.includes(CHOICE)) this.error(`Svelte no longer reads ${CHOICE}`);
        return code.replace(CHOICE, 'false');
      },
    },
  };
}

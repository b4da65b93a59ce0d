// Every page loads every game's manifest, and with it the list of files that the bundler would
// preload for each of the game's parts. This keeps that list to what a game needs to start.

const NO_ARENA = '\0no-arena';
const LATER_PART = /core\/dist\/games\/[^/]+\/(coach\/|daily\.|sharing\.)/;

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
 * Preloads nothing for the parts that are asked for later: coach, solver, daily puzzle and sharing.
 * @returns {import('vite').Plugin}
 */
export function withoutLaterPreloads() {
  /** @type {Set<string>} */
  const later = new Set();
  return {
    name: 'without-later-preloads',
    config: () => ({
      build: {
        modulePreload: { resolveDependencies: (file, files) => (later.has(file) ? [] : files) },
      },
    }),
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && LATER_PART.test(file.facadeModuleId ?? ''))
          later.add(file.fileName);
      }
    },
  };
}

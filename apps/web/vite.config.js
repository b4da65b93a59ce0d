import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { withoutArena, withoutLaterPreloads } from './scripts/game-parts.js';
import { notices } from './scripts/notices.js';
import { sizeBudget } from './scripts/size-budget.js';

const budget = sizeBudget();

/**
 * What every page needs, which goes in one file with all that it imports. Left to itself the bundler
 * makes a file of each small module, and gzip has nothing to work on.
 */
const EVERY_PAGE = [
  /core\/dist\/(catalogue|games\/[^/]+\/(listing|listing-messages|manifest)|match\/record|storage\/summary)\.js/,
  /core\/dist\/kit\/(calendar|common-options|lists|messages|option-messages|options|random|result|seats|text)\.js/,
  /node_modules\/valibot\//,
  /src\/lib\/(app\.svelte|storage\/look\.svelte|games\/(index|saved)|ui\/icons)\.ts$/,
  /src\/lib\/(ui\/(Icon|Title|Globe|MessagePage)|games\/SavedGame)\.svelte$/,
];

export default defineConfig({
  // The budget's report takes the place of Vite's list of every file.
  logLevel: 'warn',
  plugins: [sveltekit(), withoutArena(), withoutLaterPreloads(), budget.page, notices],
  worker: { format: 'es', plugins: () => [withoutArena(), budget.worker] },
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'basics', test: (id) => EVERY_PAGE.some((pattern) => pattern.test(id)) },
          ],
        },
      },
    },
    // The Spanish dictionary is one chunk of data. Code is held to the budget.
    chunkSizeWarningLimit: 700,
  },
});

import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { notices } from './scripts/notices.js';
import { sizeBudget } from './scripts/size-budget.js';

const budget = sizeBudget();

export default defineConfig({
  // The budget's report takes the place of Vite's list of every file.
  logLevel: 'warn',
  plugins: [sveltekit(), budget.page, notices],
  worker: { format: 'es', plugins: () => [budget.worker] },
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The Spanish dictionary is one chunk of data. Code is held to the budget.
    chunkSizeWarningLimit: 700,
  },
});

import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. Each browser has its own driver.
export default defineConfig({
  testMatch: '*.engine.ts',
  outputDir: '../../test-results/engines',
  forbidOnly: true,
  workers: 2,
  reporter: [['list'], ['./totals-reporter.ts']],
  // Only guards against hangs.
  timeout: 300_000,
  projects: [
    { name: 'firefox', use: { browserName: 'firefox' } },
    { name: 'webkit', use: { browserName: 'webkit' } },
  ],
});

import { cpSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE = join(import.meta.dirname, '../node_modules/@worldcraft/content/dist/notices');

/**
 * Puts the dictionaries' licences in `_app/`, with the files that hold the dictionaries.
 * @type {import('vite').Plugin}
 */
export const notices = {
  name: 'notices',
  writeBundle({ dir = '' }) {
    if (!this.environment.config.build.ssr) cpSync(SOURCE, join(dir, '_app'), { recursive: true });
  },
};

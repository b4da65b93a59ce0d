import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { licencesOf } from '@worldcraft/config/licences';

const SOURCE = join(import.meta.dirname, '../node_modules/@worldcraft/content/dist/notices');

/**
 * Puts the licences of the dictionaries, the libraries and the fonts in `_app/`, with their files.
 * @type {import('vite').Plugin}
 */
export const notices = {
  name: 'notices',
  writeBundle({ dir = '' }, bundle) {
    if (this.environment.config.build.ssr) return;
    cpSync(SOURCE, join(dir, '_app'), { recursive: true });
    // A font that only a style sheet names is an asset, not a module.
    const assets = Object.values(bundle).flatMap((file) =>
      file.type === 'asset' ? file.originalFileNames.map((name) => resolve(name)) : [],
    );
    const licences = licencesOf([...this.getModuleIds(), ...assets]);
    writeFileSync(join(dir, '_app', 'THIRD-PARTY.txt'), licences);
  },
};

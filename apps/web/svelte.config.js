import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import adapter from '@sveltejs/adapter-static';
import { writeNotFoundPage } from './scripts/not-found-page.js';
import { precompress } from './scripts/precompress.js';

const staticAdapter = adapter();

// SvelteKit hashes its own inline script, but not the template's.
const template = readFileSync(join(import.meta.dirname, 'src', 'app.html'), 'utf8');
const [, inlineScript = ''] = /<script>(.*?)<\/script>/s.exec(template) ?? [];

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true, discloseVersion: false },
  kit: {
    adapter: {
      ...staticAdapter,
      async adapt(builder) {
        await staticAdapter.adapt(builder);
        writeNotFoundPage('build');
        await precompress('build');
      },
    },
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', `sha256-${hash('sha256', inlineScript, 'base64')}`],
        'style-src': ['self'],
        // SvelteKit's own route announcer is styled by an attribute.
        'style-src-attr': ['unsafe-inline'],
        // A pack's pictures are stored on the device, and never fetched.
        'img-src': ['self', 'data:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['none'],
      },
    },
  },
};

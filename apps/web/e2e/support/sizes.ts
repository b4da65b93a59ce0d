import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { BUILD } from './site.ts';

/** The gzipped JavaScript that the build counts for a page. */
export function reported(name: string): number | undefined {
  const report = readFileSync(join(BUILD, '_app', 'sizes.json'), 'utf8');
  return (JSON.parse(report) as Record<string, number>)[name];
}

/** Questions and words are modules of data alone. */
function isContent(code: string): boolean {
  return code.includes(' as default') && !/^import|=>|function ?\w*\(/.test(code);
}

/** Starts counting what the page and its worker fetch. */
export function meter(page: Page): () => number {
  const files = new Set<string>();
  page.on('request', (request) => {
    const [file] = /_app\/.*\.js$/.exec(request.url()) ?? [];
    if (file) files.add(file);
  });
  return () =>
    [...files]
      .map((file) => readFileSync(join(BUILD, file), 'utf8'))
      .filter((code) => !isContent(code))
      .reduce((total, code) => total + gzipSync(code).length, 0);
}

import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUILD, host } from '../support/site.ts';

/**
 * Runs first in every page. It lists errors where a reload keeps them, since WebKit's driver reports
 * none, and it removes the computer's pause.
 */
function watchPage(): void {
  // Firefox fails the imports that a page is left in the middle of.
  let isLeaving = false;
  addEventListener('beforeunload', () => (isLeaving = true));
  const report = (error: unknown): void => {
    if (!isLeaving) sessionStorage.errors = `${sessionStorage.errors ?? ''}${String(error)}\n`;
  };
  addEventListener('error', ({ message }) => report(message));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => report(`CSP: ${blockedURI}`));
  // SvelteKit catches a page's errors, and logs them.
  Object.assign(console, { error: report });

  const PACE_MS = 700;
  const wait = setTimeout;
  Object.assign(globalThis, {
    setTimeout: (job: () => void, ms?: number) => wait(job, ms === PACE_MS ? 0 : ms),
    // The site plays on without a worker that fails, which would hide the failure.
    Worker: class extends Worker {
      constructor(url: URL, options: WorkerOptions) {
        super(url, options);
        this.addEventListener('error', () => report(`The worker ${url.pathname} failed`));
      }
    },
  });
}

/** Hosts a copy of the build, made in `folder`, whose pages load `watchPage`. */
export async function hostWatchedSite(folder: string): ReturnType<typeof host> {
  const site = await host();
  site.folder = folder;
  await cp(BUILD, folder, { recursive: true });
  await writeFile(join(folder, 'watch.js'), `(${watchPage.toString()})();`);
  for (const file of await readdir(folder, { recursive: true })) {
    if (!file.endsWith('.html')) continue;
    const html = await readFile(join(folder, file), 'utf8');
    const script = `<script src="${site.url}watch.js"></script>`;
    await writeFile(join(folder, file), html.replace('</title>', `</title>${script}`));
  }
  return site;
}

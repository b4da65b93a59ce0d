import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../app.ts';
import { serveMessages } from '../messages/serve-messages.ts';

/** Seen from `dist/code`: in a clone, and in an installed copy. */
const PLACES = ['../../../web/build', '../site'];

/**
 * `npm start` builds only this program, as most runs need no site. It names a script that brings
 * the site up to date, which is quick when it is so already.
 */
async function buildSite(app: App, script: string): Promise<void> {
  const stderr = app.ownsScreen ? 'ignore' : 'inherit';
  const build = spawn(process.execPath, [script], { stdio: ['ignore', 'ignore', stderr] });
  await once(build, 'close');
  if (build.exitCode !== 0) app.warn(serveMessages[app.language].siteFailed);
}

let updating: Promise<void> | undefined;

/** The folder of the built site, if there is one. */
export async function findSite(app: App): Promise<string | undefined> {
  const script = process.env.WORLDCRAFT_SITE_BUILDER;
  if (script) await (updating ??= buildSite(app, script));
  return PLACES.map((place) => join(import.meta.dirname, place)).find((folder) =>
    existsSync(join(folder, '_app', 'version.json')),
  );
}

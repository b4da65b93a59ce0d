// `npm start`: sets up whatever is out of date, then runs the CLI in the caller's folder.
import { join } from 'node:path';
import process from 'node:process';
import { build, launch } from './workspace.js';

build('cli');
// Most runs need no site, so the CLI asks for it only when it starts a server.
process.env.WORLDCRAFT_SITE_BUILDER = join(import.meta.dirname, 'site.js');
await launch();

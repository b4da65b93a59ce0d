// `npm run web`: sets up whatever is out of date, then serves the site and the rooms.
import process from 'node:process';
import { build, launch } from './workspace.js';

build('cli');
build('web');
process.env.WORLDCRAFT_PORT ||= process.env.PORT ?? '';
process.argv.splice(2, 0, 'serve');
await launch();

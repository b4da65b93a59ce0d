// Serves the built site on this machine alone, at the port in PORT or else at 4173.
import { createServer } from 'node:http';
import { join } from 'node:path';
import process from 'node:process';
import { serveFolder } from './static-host.js';

const port = Number(process.env.PORT ?? 4173);
const site = serveFolder(join(import.meta.dirname, '..', 'build'));

createServer(site)
  .on('error', (error) => {
    process.stderr.write(
      `Cannot serve the site: ${error.message}. Set PORT to use another port.\n`,
    );
    process.exitCode = 1;
  })
  .listen(port, '127.0.0.1', () =>
    process.stdout.write(`WorldCraft Arcade: http://localhost:${port}/\n`),
  );

// Runs before the CLI's tarball is packed, and with `--done` after it.
import { rmSync } from 'node:fs';
import process from 'node:process';
import { buildWithSite, PACKED_SITE } from './workspace.js';

if (process.argv.includes('--done')) rmSync(PACKED_SITE, { recursive: true, force: true });
else buildWithSite();

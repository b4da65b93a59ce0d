import { join } from 'node:path';

/** The built `worldcraft` program. */
export const CLI = join(import.meta.dirname, '../node_modules/@worldcraft/cli/dist/main.js');

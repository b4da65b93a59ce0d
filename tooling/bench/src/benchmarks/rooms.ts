// The server on SQLite, with its load in another process.
import { compareWithRelay } from '../rooms/against-relay.ts';
import { measureAtRest } from '../rooms/at-rest.ts';
import { recordScripts } from '../rooms/scripts.ts';

const scripts = await recordScripts();
await compareWithRelay(scripts);
await measureAtRest(scripts);

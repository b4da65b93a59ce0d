// Reviews the record on standard input, and prints the milliseconds that it took, loading included.
import { readFileSync } from 'node:fs';
import type { StoredGame } from '@worldcraft/core';

const record = JSON.parse(readFileSync(0, 'utf8')) as StoredGame;
const start = performance.now();
const [{ content }, { reviewGame }] = await Promise.all([
  import('@worldcraft/content'),
  import('@worldcraft/core/coach'),
]);
await reviewGame({ record, seat: 0 }, content);
process.stdout.write(String(performance.now() - start));

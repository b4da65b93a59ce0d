import { openSqliteStore } from '../src/store/sqlite/sqlite-store.ts';
import { describeStore } from './suites/store.ts';
import { bytesIn, scratchFolder } from './support/scratch.ts';

describeStore('SQLite', () => {
  const folder = scratchFolder();
  return { open: () => openSqliteStore(folder), bytes: () => bytesIn(folder) };
});

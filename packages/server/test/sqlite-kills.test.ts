import { testKills } from './suites/kills.ts';
import { scratchFolder } from './support/scratch.ts';

testKills('SQLite', () => ({ data: scratchFolder() }));

import { testKills } from '../test/suites/kills.ts';
import { Postgres } from './support/postgres.ts';

const postgres = Postgres.forFile();

testKills('PostgreSQL', async () => ({ database: await postgres.newDatabase() }));

import { expect } from 'vitest';
import { openPostgresStore } from '../src/store/postgres/postgres-store.ts';
import { migrate } from '../src/store/postgres/schema.ts';
import type { RoomStore, Write } from '../src/store/store.ts';
import { describeStore } from '../test/suites/store.ts';
import { Postgres, sql } from './support/postgres.ts';

const postgres = Postgres.forFile();

const SET_CLOCK = `
  CREATE TABLE clock AS SELECT 0::bigint AS now;
  CREATE OR REPLACE FUNCTION now_ms() RETURNS bigint LANGUAGE sql AS 'SELECT now FROM clock'`;

describeStore('PostgreSQL', async () => {
  const url = await postgres.newDatabase();
  await migrate(url);
  await sql(url, SET_CLOCK);
  const written: Pick<Write, 'code' | 'salt' | 'entry'>[] = [];
  let latest: RoomStore;
  return {
    async open() {
      const store = (latest = await openPostgresStore(url));
      const [beat, commit] = [store.beat.bind(store), store.commit.bind(store)];
      // This store goes by the database's clock, so that is the one that the suite's beats set.
      store.beat = async (now, interrupted) => {
        await sql(url, `UPDATE clock SET now = ${now}`);
        return beat(now, interrupted);
      };
      store.commit = (writes) => {
        written.push(...writes);
        return commit(writes);
      };
      const add = store.pictures.add.bind(store.pictures);
      store.pictures.add = (picture, most) => {
        written.push({ ...picture, entry: picture.bytes.toString('latin1') });
        return add(picture, most);
      };
      return store;
    },
    /** Adds all that could be decrypted with the salts in the tables' files, once erasing is done. */
    async bytes() {
      let now = written.length * 1e9;
      await expect
        .poll(async () => {
          await latest.beat((now += 60_000), false);
          return sql(url, 'SELECT unerased FROM totals');
        })
        .toEqual([{ unerased: null }]);
      const { tables, wal } = await postgres.bytes(url);
      const salts = new Set(tables.match(/salt \w{6}/g));
      const readable = written.filter(({ salt }) => salts.has(salt)).map(({ entry }) => entry);
      // The system's own catalogue has words that look like the suite's names.
      const codes = new Set(written.map(({ code }) => `<${code}>`));
      const plain = (tables + wal).match(/<\w{6}>/g)?.filter((name) => codes.has(name)) ?? [];
      return [...plain, ...readable].join('\n');
    },
  };
});

// Each operation is one function, so that it takes one round trip, and a node that freezes is never
// left holding a lock. Rooms are locked in the order of their codes, and `totals` last.

const ROOMS = `
CREATE TABLE rooms (
  code text COLLATE "C" PRIMARY KEY,
  request text COLLATE "C" NOT NULL UNIQUE,
  seq integer NOT NULL,
  bytes bigint NOT NULL,
  active_at bigint NOT NULL,
  -- It seldom changes, so most moves touch none of this table's indexes.
  active_hour bigint GENERATED ALWAYS AS (active_at / 3600000) STORED
) WITH (fillfactor = 80);
CREATE INDEX rooms_by_activity ON rooms (active_hour);

-- Entries are encrypted under their room's salt. This table is narrow, so it can be rewritten.
CREATE TABLE salts (
  code text COLLATE "C" PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  salt text NOT NULL
);
-- ANALYZE would copy some of them.
ALTER TABLE salts ALTER salt SET STATISTICS 0;

CREATE TABLE entries (
  code text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
  seq integer,
  request text,
  entry bytea NOT NULL,
  PRIMARY KEY (code, seq)
);

CREATE TABLE totals (
  rooms integer NOT NULL,
  bytes bigint NOT NULL,
  -- The last transaction to delete salts, for as long as they may be in their table's file.
  unerased xid,
  erased_at bigint NOT NULL
);
INSERT INTO totals VALUES (0, 0, NULL, 0);

CREATE FUNCTION now_ms() RETURNS bigint LANGUAGE sql
AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint';

-- A notification holds under 8,000 bytes.
CREATE FUNCTION announce(sender text, codes text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  FOR i IN 1..coalesce(cardinality(codes), 0) BY 500 LOOP
    PERFORM pg_notify('changed', sender || ' ' || array_to_string(codes[i : i + 499], ' '));
  END LOOP;
END $$;

-- Gives the places, from 1, of the writes whose condition held. A creation is the write of entry 1.
CREATE FUNCTION commit_writes(
  sender text, codes text[], seqs integer[], ats bigint[], requests text[], new_salts text[],
  sealed bytea[]
) RETURNS SETOF integer LANGUAGE plpgsql AS $$
DECLARE
  w record;
  size integer;
  changed text[];
  new_rooms integer := 0;
  new_bytes bigint := 0;
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN SET LOCAL synchronous_commit = on; END IF;
  FOR w IN
    SELECT * FROM unnest(codes, seqs, ats, requests, new_salts, sealed)
      WITH ORDINALITY AS writes (code, seq, at, request, salt, entry, place)
    ORDER BY CASE WHEN seq = 1 THEN request END COLLATE "C" NULLS LAST, code COLLATE "C", seq
  LOOP
    -- With a rough share of the headers and the indexes.
    size := length(w.entry) + CASE WHEN w.seq = 1 THEN 500 ELSE 100 END;
    IF w.seq = 1 THEN
      INSERT INTO rooms VALUES (w.code, w.request, 1, size, w.at) ON CONFLICT DO NOTHING;
      CONTINUE WHEN NOT FOUND;
      INSERT INTO salts VALUES (w.code, w.salt);
      new_rooms := new_rooms + 1;
    ELSE
      UPDATE rooms SET seq = w.seq, bytes = bytes + size, active_at = w.at
      WHERE code = w.code AND seq = w.seq - 1;
      CONTINUE WHEN NOT FOUND;
      changed := changed || w.code;
    END IF;
    INSERT INTO entries VALUES (w.code, w.seq, w.request, w.entry);
    new_bytes := new_bytes + size;
    RETURN NEXT w.place;
  END LOOP;
  IF new_bytes > 0 THEN UPDATE totals SET rooms = rooms + new_rooms, bytes = bytes + new_bytes; END IF;
  PERFORM announce(sender, changed);
END $$;

CREATE FUNCTION remove_rooms(sender text, codes text[]) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
  removed text[];
  freed bigint;
BEGIN
  WITH gone AS (DELETE FROM rooms WHERE code = ANY (codes) RETURNING code, bytes)
  SELECT array_agg(code), sum(bytes) INTO removed, freed FROM gone;
  IF removed IS NULL THEN RETURN '{}'; END IF;
  UPDATE totals SET
    rooms = rooms - cardinality(removed),
    bytes = bytes - freed,
    unerased = CASE WHEN age(unerased) < 0 THEN unerased ELSE pg_current_xact_id()::xid END;
  PERFORM announce(sender, removed);
  RETURN removed;
END $$;

-- VACUUM leaves a deleted row's bytes in its page, and CLUSTER writes a new file.
CREATE FUNCTION erase_salts() RETURNS void LANGUAGE plpgsql SET lock_timeout = 100 AS $$
BEGIN
  LOCK salts;
  -- It would copy the deleted rows that an older transaction, here or on a replica, can still see.
  IF EXISTS (
    SELECT FROM totals, (
      SELECT backend_xmin FROM pg_stat_activity WHERE datname = current_database() OR datname IS NULL
      UNION ALL SELECT xmin FROM pg_replication_slots
    ) AS readers (oldest)
    WHERE oldest IS NOT NULL AND age(oldest) >= age(unerased)
  ) THEN RETURN; END IF;
  CLUSTER salts USING salts_pkey;
  UPDATE totals SET unerased = NULL;
EXCEPTION WHEN lock_not_available THEN
  -- A backup is reading the table. The next try will do.
END $$;`;

const NODES = `
CREATE TABLE nodes (
  id text PRIMARY KEY,
  seen_at bigint NOT NULL,
  -- Of its presence, so that a message that was held up cannot undo a later one.
  edition bigint NOT NULL DEFAULT 0
);

CREATE TABLE presence (
  code text COLLATE "C",
  node text REFERENCES nodes ON DELETE CASCADE,
  seats integer[] NOT NULL,
  PRIMARY KEY (code, node)
);

CREATE TABLE downtime (
  total bigint NOT NULL,
  beat_at bigint NOT NULL,
  counted_until bigint NOT NULL
);
INSERT INTO downtime VALUES (0, 0, 0);

-- Takes seats by room. With is_whole, they are all that the node has.
CREATE FUNCTION set_presence(
  sender text, node_id text, new_edition bigint, is_whole boolean, codes text[], seat_lists text[]
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  withdrawn text[];
BEGIN
  SET LOCAL synchronous_commit = off;
  UPDATE nodes SET edition = new_edition WHERE id = node_id AND edition < new_edition;
  IF NOT FOUND THEN RETURN; END IF;
  IF is_whole THEN
    WITH gone AS (DELETE FROM presence WHERE node = node_id RETURNING code)
    SELECT array_agg(code) INTO withdrawn FROM gone;
  ELSE
    DELETE FROM presence WHERE code = ANY (codes) AND node = node_id;
  END IF;
  INSERT INTO presence
  SELECT code, node_id, seats::integer[] FROM unnest(codes, seat_lists) AS given (code, seats)
  WHERE seats <> '{}';
  PERFORM announce(sender, codes || withdrawn);
END $$;

CREATE FUNCTION remove_nodes(ids text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM FROM nodes WHERE id = ANY (ids) ORDER BY id FOR UPDATE;
  PERFORM announce('-', array(SELECT code FROM presence WHERE node = ANY (ids)));
  DELETE FROM nodes WHERE id = ANY (ids);
END $$;

-- Adds up downtime as the embedded store does, and counts a node that has fallen silent as dead.
CREATE FUNCTION beat(
  node_id text, is_first boolean, interrupted boolean, silence integer, grace integer,
  OUT at bigint, OUT downtime_total bigint, OUT is_new boolean
) LANGUAGE plpgsql AS $$
DECLARE
  d downtime;
  dead text[];
  down_since bigint;
BEGIN
  SELECT * INTO d FROM downtime FOR UPDATE;
  at := now_ms();
  SELECT array_agg(id), min(seen_at) INTO dead, down_since
  FROM nodes WHERE at - seen_at > silence;
  IF dead IS NOT NULL THEN PERFORM remove_nodes(dead); END IF;

  UPDATE nodes SET seen_at = at WHERE id = node_id;
  is_new := NOT FOUND;
  IF is_new THEN
    -- Either it was silent itself, or it is the first to start.
    interrupted := interrupted OR NOT is_first OR NOT EXISTS (SELECT FROM nodes);
    INSERT INTO nodes VALUES (node_id, at);
  END IF;

  IF d.beat_at > 0 AND (interrupted OR at - d.beat_at > silence) THEN
    down_since := least(down_since, d.beat_at);
  END IF;
  IF down_since IS NOT NULL THEN
    d.total := d.total + greatest(0, at + grace - greatest(down_since, d.counted_until));
    d.counted_until := at + grace;
  END IF;
  UPDATE downtime SET total = d.total, beat_at = at, counted_until = d.counted_until;
  downtime_total := d.total;
END $$;`;

export const SCHEMA_1 = ROOMS + NODES;

export const SCHEMA_2 = `
-- Encrypted under their room's salt, as entries are.
CREATE TABLE pictures (
  code text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
  name text COLLATE "C",
  size integer NOT NULL,
  picture bytea NOT NULL,
  PRIMARY KEY (code, name)
);
-- What is encrypted cannot be compressed.
ALTER TABLE pictures ALTER picture SET STORAGE EXTERNAL;

CREATE FUNCTION add_picture(
  room text, room_salt text, new_name text, new_size integer, sealed bytea, most bigint
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN SET LOCAL synchronous_commit = on; END IF;
  PERFORM FROM rooms WHERE code = room FOR NO KEY UPDATE;
  PERFORM FROM salts WHERE code = room AND salt = room_salt;
  IF NOT FOUND THEN RETURN 'no-such-room'; END IF;
  IF EXISTS (SELECT FROM pictures WHERE code = room AND name = new_name) THEN RETURN 'kept'; END IF;
  IF new_size + (SELECT coalesce(sum(size), 0) FROM pictures WHERE code = room) > most THEN
    RETURN 'too-large';
  END IF;
  INSERT INTO pictures VALUES (room, new_name, new_size, sealed);
  UPDATE rooms SET bytes = bytes + length(sealed) WHERE code = room;
  UPDATE totals SET bytes = bytes + length(sealed);
  RETURN 'kept';
END $$;`;

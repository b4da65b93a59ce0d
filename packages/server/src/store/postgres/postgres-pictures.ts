import { newLine } from '../../in-turn.ts';
import type { Addition, NewPicture, PictureStore } from '../picture-store.ts';
import { batched } from './batched.ts';
import { type Database, only } from './database.ts';
import { seal, unseal } from './sealing.ts';

const ADD = 'SELECT add_picture($1, $2, $3, $4, $5, $6) AS addition';
const SELECT_PICTURE =
  'SELECT salt, picture FROM pictures JOIN salts USING (code) WHERE code = $1 AND name = $2';
const SELECT_HELD = `
  SELECT place::integer
  FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS asked (code, name, place)
  JOIN pictures USING (code, name)`;
const SELECT_BYTES = `
  SELECT place::integer, (SELECT sum(size)::integer FROM pictures WHERE code = asked.code) AS bytes
  FROM unnest($1::text[]) WITH ORDINALITY AS asked (code, place)`;

export class PostgresPictures implements PictureStore {
  readonly #database: Database;
  /** However many pictures are on the move, they leave the other connections to the rooms. */
  readonly #inTurn = newLine();

  readonly #held = batched((asked: { code: string; name: string }[]) =>
    this.#database.query<{ place: number }>(
      SELECT_HELD,
      asked.map(({ code }) => code),
      asked.map(({ name }) => name),
    ),
  );
  readonly #bytes = batched((codes: string[]) =>
    this.#database.query<{ place: number; bytes: number | null }>(SELECT_BYTES, codes),
  );

  constructor(database: Database) {
    this.#database = database;
  }

  add({ code, salt, name, bytes }: NewPicture, mostBytes: number): Promise<Addition> {
    return this.#inTurn(async () => {
      const values = [code, salt, name, bytes.length, seal(salt, bytes), mostBytes];
      return only(await this.#database.query<{ addition: Addition }>(ADD, ...values)).addition;
    });
  }

  async has(code: string, name: string): Promise<boolean> {
    return (await this.#held({ code, name })).length > 0;
  }

  async read(code: string, name: string): Promise<Buffer | undefined> {
    const [row] = await this.#inTurn(() =>
      this.#database.query<{ salt: string; picture: Buffer }>(SELECT_PICTURE, code, name),
    );
    return row && unseal(row.salt, row.picture);
  }

  async bytesIn(code: string): Promise<number> {
    return only(await this.#bytes(code)).bytes ?? 0;
  }
}

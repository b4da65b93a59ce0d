import { newLine } from '../../in-turn.ts';
import type { Addition, NewPicture, PictureStore } from '../picture-store.ts';
import { type Connection, promised } from './connection.ts';

const SELECT_ROOM = 'SELECT 1 FROM rooms WHERE code = ? AND salt = ?';
const SELECT_NAME = 'SELECT 1 FROM pictures WHERE code = ? AND name = ?';
const SELECT_NAMES = 'SELECT name FROM pictures WHERE code = ?';
const SELECT_PICTURE = 'SELECT picture FROM pictures WHERE code = ? AND name = ?';
const SELECT_BYTES = 'SELECT total(length(picture)) AS bytes FROM pictures WHERE code = ?';
const DELETE_PICTURE = 'DELETE FROM pictures WHERE code = ? AND name = ?';

export class SqlitePictures implements PictureStore {
  readonly #db: Connection;
  /** The driver holds everything up while it moves a picture. */
  readonly #inTurn = newLine();

  constructor(db: Connection) {
    this.#db = db;
  }

  add({ code, salt, name, bytes }: NewPicture, mostBytes: number): Promise<Addition> {
    return this.#inTurn(() => {
      if (this.#db.all(SELECT_ROOM, code, salt).length === 0) return 'no-such-room';
      if (this.#has(code, name)) return 'kept';
      if (this.#bytesIn(code) + bytes.length > mostBytes) return 'too-large';
      this.#db.run('INSERT INTO pictures VALUES (?, ?, ?)', code, name, bytes);
      return 'kept';
    });
  }

  has(code: string, name: string): Promise<boolean> {
    return promised(() => this.#has(code, name));
  }

  read(code: string, name: string): Promise<Buffer | undefined> {
    return this.#inTurn(() => {
      const [row] = this.#db.all<{ picture: Uint8Array }>(SELECT_PICTURE, code, name);
      return row && Buffer.from(row.picture);
    });
  }

  bytesIn(code: string): Promise<number> {
    return promised(() => this.#bytesIn(code));
  }

  /** Deleting their room would do it too, but would hold everything up until all were overwritten. */
  async removeAll(code: string): Promise<void> {
    for (const { name } of this.#db.all<{ name: string }>(SELECT_NAMES, code))
      await this.#inTurn(() => this.#db.run(DELETE_PICTURE, code, name));
  }

  #has(code: string, name: string): boolean {
    return this.#db.all(SELECT_NAME, code, name).length > 0;
  }

  #bytesIn(code: string): number {
    return this.#db.all<{ bytes: number }>(SELECT_BYTES, code)[0]?.bytes ?? 0;
  }
}

import type { PictureStore } from '../store/picture-store.ts';
import type { Time } from '../time.ts';

/** Each is a megabyte at most. */
const MOST_PICTURES = 64;
const KEEP_MS = 30_000;

/** The pictures that are on show, so that a whole class shares one reading and one copy of each. */
export class PictureCache {
  readonly #store: PictureStore;
  readonly #time: Time;
  readonly #held = new Map<string, { bytes: Promise<Buffer | undefined>; cancel: () => void }>();

  constructor(store: PictureStore, time: Time) {
    this.#store = store;
    this.#time = time;
  }

  async get(code: string, name: string): Promise<Buffer | undefined> {
    // Any node may have deleted the room since.
    if (!(await this.#store.has(code, name))) return undefined;
    const key = `${code}/${name}`;
    const held = this.#held.get(key);
    if (held) return held.bytes;

    const [oldest] = this.#held.keys();
    if (oldest !== undefined && this.#held.size >= MOST_PICTURES) this.#forget(oldest);
    const bytes = this.#store.read(code, name);
    const forget = (): void => {
      this.#forget(key);
    };
    this.#held.set(key, { bytes, cancel: this.#time.after(KEEP_MS, forget) });
    bytes.catch(forget);
    return bytes;
  }

  #forget(key: string): void {
    this.#held.get(key)?.cancel();
    this.#held.delete(key);
  }
}

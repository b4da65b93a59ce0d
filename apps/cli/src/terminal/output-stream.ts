import { fstatSync, writeFileSync } from 'node:fs';

export type StandardStream = NodeJS.WriteStream & { readonly fd: number };

function isStored({ fd, isTTY }: StandardStream): boolean {
  if (isTTY) return false;
  const target = fstatSync(fd);
  return target.isFile() || target.isCharacterDevice();
}

/** A standard stream that notices when a disk takes only part of it, as Node's own does not. */
export class OutputStream {
  /** Why the file behind the stream is incomplete, if it is. */
  failure: unknown;
  readonly #stream: StandardStream;
  readonly #stored: boolean;

  constructor(stream: StandardStream) {
    this.#stream = stream;
    this.#stored = isStored(stream);
  }

  /** `done` is called once a pipe has taken the contents, and at once for a file. */
  write(contents: string | Uint8Array, done?: () => void): void {
    if (!this.#stored) {
      this.#stream.write(contents, done);
      return;
    }
    try {
      if (!this.failure) writeFileSync(this.#stream.fd, contents);
    } catch (error) {
      this.failure = error;
      process.nextTick(() => this.#stream.emit('error', error));
    }
    done?.();
  }
}

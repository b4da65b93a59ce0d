import { LONGEST_MOVE } from '@worldcraft/core';
import { Inbox, unlessInputEnds } from './inbox.ts';

/** Standard input as lines. Only enough of a huge line is kept to know that it is too long. */
export class LineReader {
  readonly #input: NodeJS.ReadStream;
  readonly #inbox = new Inbox<string>();
  #partial = '';
  #afterReturn = false;
  #masked = false;

  constructor(input: NodeJS.ReadStream) {
    this.#input = input;
    const end = (): void => {
      if (this.#partial !== '') this.#finishLine();
      this.#inbox.end();
    };
    input.setEncoding('utf8').on('end', end).on('error', end);
    input.on('data', (chunk: string) => {
      if (this.#masked) this.#takeKeys(chunk);
      else this.#takeText(chunk);
      if (!this.#inbox.isEmpty) input.pause();
    });
  }

  get hasGivenLine(): boolean {
    return this.#inbox.isUsed;
  }

  /** Whether a line has come before it was asked for. */
  get hasLine(): boolean {
    return !this.#inbox.isEmpty;
  }

  /** Turns the terminal's echo off or on. */
  mask(masked: boolean): void {
    if (!this.#input.isTTY || masked === this.#masked) return;
    this.#masked = masked;
    // Enter is CR with echo off and LF with it on. One of each is two presses, not a CRLF.
    this.#afterReturn = false;
    this.#input.setRawMode(masked);
  }

  /** The next line, or `undefined` if it stops being wanted, which is asked after each `nudge`. */
  async next(
    wanted?: () => boolean,
    accepts?: (line: string) => boolean,
  ): Promise<string | undefined> {
    // Lets a signal or a closed pipe be noticed between lines that arrived together.
    await new Promise(setImmediate);
    if (this.#inbox.isEmpty) this.#input.resume();
    return this.#inbox.take(wanted, accepts);
  }

  /** Like `next`, but the end of input does not end the wait. */
  async nextIfAny(
    wanted: () => boolean,
    accepts: (line: string) => boolean,
  ): Promise<string | undefined> {
    return (await unlessInputEnds(this.next(wanted, accepts))) ?? this.#inbox.outwait(wanted);
  }

  drain(): Promise<void> {
    return this.#inbox.drain(() => this.#input.resume());
  }

  nudge(): void {
    this.#inbox.nudge();
  }

  close(): void {
    this.mask(false);
    this.#input.destroy();
  }

  #finishLine(): void {
    this.#inbox.put(this.#partial.replace(/^\uFEFF/, ''));
    this.#partial = '';
  }

  #takeText(chunk: string): void {
    const text = this.#afterReturn ? chunk.replace(/^\n/, '') : chunk;
    this.#afterReturn = chunk.endsWith('\r');
    text.split(/\r\n|\r|\n/).forEach((piece, index) => {
      if (index > 0) this.#finishLine();
      this.#partial = (this.#partial + piece).slice(0, LONGEST_MOVE + 2);
    });
  }

  /** With echo off the terminal edits no lines and sends no signals, so we do both. */
  #takeKeys(chunk: string): void {
    for (const key of chunk) {
      // Emitted and not sent, because on Windows `process.kill` ends a process without its handlers.
      if (key === '\u0003') process.emit('SIGINT');
      else if (key === '\u0004') this.#inbox.end();
      else if (key === '\u0015') this.#partial = '';
      else if (key === '\u007f' || key === '\b') this.#partial = this.#partial.replace(/.$/su, '');
      else this.#takeText(key);
    }
  }
}

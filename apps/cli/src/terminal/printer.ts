import { type Line, span, type Style, wrap } from '@worldcraft/ascii-render';
import type { Display } from './environment.ts';
import { paint } from './paint.ts';

const PAGE_WIDTH = 80;

/** What a terminal obeys and `JSON.stringify` lets through: DEL, C1, and overrides of direction. */
const UNESCAPED = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

function toJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNESCAPED,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Writes to one of the standard streams, with nothing in the text that a terminal would obey. */
export class Printer {
  readonly #stream: NodeJS.WriteStream;
  readonly #display: Display;

  constructor(stream: NodeJS.WriteStream, display: Display) {
    this.#stream = stream;
    this.#display = { ...display, color: display.color && stream.isTTY };
  }

  get width(): number {
    return this.#stream.isTTY
      ? Math.min(this.#stream.columns || PAGE_WIDTH, PAGE_WIDTH) - 1
      : PAGE_WIDTH;
  }

  lines(lines: readonly Line[]): void {
    if (lines.length > 0) this.#stream.write(`${paint(lines, this.#display)}\n`);
  }

  /** A message. It is wrapped for a terminal, and stays on one line for a pipe. */
  say(text: string, style: Style = {}): void {
    this.lines(this.#stream.isTTY && text !== '' ? wrap(text, this.width, style) : [[span(text)]]);
  }

  /** Text of our own making, written as it is. */
  raw(text: string): void {
    this.#stream.write(text);
  }

  json(value: unknown): void {
    this.#stream.write(`${toJson(value)}\n`);
  }

  /** An object that ends in a list. It goes an item at a time, as the whole may not fit a string. */
  async jsonWithList(head: object, name: string, items: readonly unknown[]): Promise<void> {
    const write = (text: string): Promise<unknown> =>
      new Promise((resolve) => this.#stream.write(text, resolve));
    await write(toJson({ ...head, [name]: [] }).slice(0, -']}'.length));
    for (const [index, item] of items.entries()) await write((index > 0 ? ',' : '') + toJson(item));
    await write(']}\n');
  }
}

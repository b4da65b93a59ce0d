import { type Line, span, type Style, wrap } from '@worldcraft/ascii-render';
import { escapeJsonControls } from '@worldcraft/core';
import type { Display } from './environment.ts';
import { OutputStream, type StandardStream } from './output-stream.ts';
import { paint } from './paint.ts';

const PAGE_WIDTH = 80;

const toJson = (value: unknown): string => escapeJsonControls(JSON.stringify(value));

/** Writes to one of the standard streams, with nothing in the text that a terminal would obey. */
export class Printer {
  readonly #stream: NodeJS.WriteStream;
  readonly #output: OutputStream;
  readonly #display: Display;
  #isReading = false;
  /** Whether the cursor is behind a prompt. */
  #isPrompted = false;

  constructor(stream: StandardStream, display: Display) {
    this.#stream = stream;
    this.#output = new OutputStream(stream);
    this.#display = { ...display, color: display.color && stream.isTTY };
  }

  /** Why the file that this writes to is incomplete, if it is. */
  get failure(): unknown {
    return this.#output.failure;
  }

  get width(): number {
    return this.#stream.isTTY
      ? Math.min(this.#stream.columns || PAGE_WIDTH, PAGE_WIDTH) - 1
      : PAGE_WIDTH;
  }

  lines(lines: readonly Line[]): void {
    if (lines.length === 0) return;
    const lead = this.#isPrompted ? '\n' : '';
    if (lead)
      setImmediate(() => {
        this.#showPrompt();
      });
    this.raw(`${lead}${paint(lines, this.#display)}\n`);
  }

  /** Shows a prompt while a line is read. Whatever is said meanwhile gets lines of its own. */
  async prompt(read: () => Promise<string | undefined>): Promise<string | undefined> {
    this.#isReading = true;
    this.#showPrompt();
    try {
      const line = await read();
      if (line !== undefined) this.#isPrompted = false;
      return line;
    } catch (error) {
      // Ctrl-D echoes no line break, and what is said next needs a line of its own.
      this.raw('\n');
      throw error;
    } finally {
      this.#isReading = false;
    }
  }

  bell(): void {
    if (this.#stream.isTTY) this.#output.write('\u0007');
  }

  /** A message. It is wrapped for a terminal, and stays on one line for a pipe. */
  say(text: string, style: Style = {}): void {
    this.lines(this.#stream.isTTY && text !== '' ? wrap(text, this.width, style) : [[span(text)]]);
  }

  /** Text of our own making, written as it is. */
  raw(text: string | Uint8Array): void {
    this.#isPrompted = false;
    this.#output.write(text);
  }

  json(value: unknown): void {
    this.#output.write(`${toJson(value)}\n`);
  }

  /** An object that ends in a list. It goes an item at a time, as the whole may not fit a string. */
  async jsonWithList(head: object, name: string, items: readonly unknown[]): Promise<void> {
    const write = (text: string): Promise<void> =>
      new Promise((resolve) => {
        this.#output.write(text, resolve);
      });
    await write(toJson({ ...head, [name]: [] }).slice(0, -']}'.length));
    for (const [index, item] of items.entries()) await write((index > 0 ? ',' : '') + toJson(item));
    await write(']}\n');
  }

  #showPrompt(): void {
    if (!this.#isReading || this.#isPrompted) return;
    this.#output.write('> ');
    this.#isPrompted = true;
  }
}

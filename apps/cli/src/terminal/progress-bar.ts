import { glyphsFor, span, truncate } from '@worldcraft/ascii-render';
import type { Display } from './environment.ts';
import { paint } from './paint.ts';
import type { Printer } from './printer.ts';

const BAR = 24;
const REDRAW_MS = 80;

/** A progress bar on standard error, where that is a terminal that can redraw a line. */
export class ProgressBar {
  readonly #display: Display;
  readonly #err: Printer;
  readonly #shown: boolean;
  #drawnAt = -Infinity;

  constructor({ display, err }: { display: Display; err: Printer }, wanted = true) {
    this.#display = display;
    this.#err = err;
    this.#shown = wanted && process.stderr.isTTY && !display.dumb;
  }

  /** Shows a share from 0 to 1, and now and then yields so that a signal can be handled. */
  async show(share: number, label: string): Promise<void> {
    if (performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    if (this.#shown) this.#draw(share, label);
    await new Promise(setImmediate);
  }

  clear(): void {
    this.#drawnAt = -Infinity;
    if (this.#shown) this.#err.raw('\r\u001b[K');
  }

  #draw(share: number, label: string): void {
    const { bar, track } = glyphsFor(this.#display.unicode);
    const filled = Math.floor(BAR * share);
    const line = [
      span(bar.repeat(filled), { tone: 'accent' }),
      span(track.repeat(BAR - filled), { tone: 'muted' }),
      span(` ${label}`),
    ];
    this.#err.raw(`\r${paint([truncate(line, this.#err.width)], this.#display)}\u001b[K`);
  }
}

import { glyphsFor, span, truncate } from '@worldcraft/ascii-render';
import type { App } from '../app.ts';
import { paint } from '../terminal/paint.ts';

const BAR = 24;
const REDRAW_MS = 80;

/** A progress bar on standard error, where that is a terminal that can redraw a line. */
export class Progress {
  readonly #app: App;
  readonly #total: number;
  readonly #shown: boolean;
  #done = 0;
  #drawnAt = -Infinity;

  constructor(app: App, total: number, wanted: boolean) {
    this.#app = app;
    this.#total = total;
    this.#shown = wanted && process.stderr.isTTY && !app.display.dumb;
  }

  /** Counts more games, and now and then yields so that a signal can be handled. */
  async advance(label: string, games = 1): Promise<void> {
    this.#done += games;
    if (games > 0 && performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    if (this.#shown) this.#draw(label);
    await new Promise(setImmediate);
  }

  clear(): void {
    if (this.#shown) this.#app.err.raw('\r\u001b[K');
  }

  #draw(label: string): void {
    const { display, err } = this.#app;
    const { bar, track } = glyphsFor(display.unicode);
    const filled = Math.floor((BAR * this.#done) / this.#total);
    const line = [
      span(bar.repeat(filled), { tone: 'accent' }),
      span(track.repeat(BAR - filled), { tone: 'muted' }),
      span(` ${this.#done}/${this.#total}  ${label}`),
    ];
    err.raw(`\r${paint([truncate(line, err.width)], display)}\u001b[K`);
  }
}

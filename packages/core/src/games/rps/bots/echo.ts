/** How many rounds back a match is looked for. It bounds both the work and the memory. */
const REACH = 1024;
/** A match this long is as good as any longer one, and the latest such is taken. */
const LONGEST = 30;

/** Finds when the latest rounds were played before, going by one series of symbols. */
export class Echo {
  /** How many rounds ago the longest earlier match ended, less one. */
  lag = 0;
  /** The latest first. */
  readonly #symbols = new Int8Array(REACH);
  /** By lag: for how many rounds the series has been repeating itself. */
  readonly #runs = new Uint8Array(REACH);
  #count = 0;

  observe(symbol: number): void {
    const symbols = this.#symbols;
    const runs = this.#runs;
    const count = Math.min(this.#count++, REACH);
    let longest = 0;
    let found = 0;
    for (let lag = 0; lag < count; lag++) {
      // Multiplying spares a branch that no processor can predict.
      const run = Math.min((runs[lag] ?? 0) + 1, LONGEST) * Number(symbols[lag] === symbol);
      runs[lag] = run;
      if (run > longest) {
        longest = run;
        found = lag;
      }
    }
    this.lag = found;
    symbols.copyWithin(1, 0)[0] = symbol;
  }

  /** The symbol that followed a match, found by this echo or by another over the same rounds. */
  after({ lag }: Echo): number {
    return this.#symbols[lag] ?? 0;
  }
}

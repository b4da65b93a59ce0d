/** How many rounds back a match is looked for. It bounds both the work and the memory. */
const REACH = 1024;
/** A match this long is as good as any longer one, and the latest such is taken. */
const LONGEST = 30;

/** Finds when the latest rounds were played before, going by one series of symbols. */
export class Echo {
  /** The round that followed the longest earlier match, or else the last round. Counted from 1. */
  sequel = 0;
  #round = 0;
  /** By symbol: the last round that had it, or 0. */
  readonly #lastSeen: Int32Array;
  /** By round, wrapping at the reach: its symbol, and the round before it with the same one. */
  readonly #symbols = new Uint8Array(REACH);
  readonly #earlier = new Int32Array(REACH);
  /** By lag: for how many rounds the series had been repeating itself, and as of which round. */
  readonly #runs = new Uint8Array(REACH);
  readonly #runEnds = new Int32Array(REACH);

  constructor(symbols: number) {
    this.#lastSeen = new Int32Array(symbols);
  }

  observe(symbol: number): void {
    const round = ++this.#round;
    const [earlier, runs, runEnds] = [this.#earlier, this.#runs, this.#runEnds];
    const horizon = Math.max(0, round - REACH);
    let past = this.#lastSeen[symbol] ?? 0;
    this.#lastSeen[symbol] = round;
    this.#symbols[round % REACH] = symbol;
    earlier[round % REACH] = past;

    let longest = 0;
    this.sequel = round;
    // Only a round with this symbol can end a match, so the others are never visited.
    for (; past > horizon; past = earlier[past % REACH] ?? 0) {
      const lag = round - past;
      const run = runEnds[lag] === round - 1 ? Math.min((runs[lag] ?? 0) + 1, LONGEST) : 1;
      runs[lag] = run;
      runEnds[lag] = round;
      if (run > longest) {
        longest = run;
        this.sequel = past + 1;
      }
    }
  }

  /** The symbol that followed a match, found by this echo or by another over the same rounds. */
  after({ sequel }: Echo): number {
    return this.#symbols[sequel % REACH] ?? 0;
  }
}

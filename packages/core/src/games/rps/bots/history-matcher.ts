/** How many rounds back to search. It bounds both the work and the memory. */
const WINDOW = 1024;
/** Matches of this length or more count as equal, and the latest is taken. */
const LONGEST = 30;

/** Finds the longest earlier occurrence of the end of a series of symbols. */
export class HistoryMatcher {
  /** The round that followed the longest earlier match, or else the last round. Counted from 1. */
  nextRound = 0;
  #round = 0;
  /** By symbol: the last round that had it, or 0. */
  readonly #lastSeen: Int32Array;
  /** By round, in a ring buffer: its symbol, and the previous round with the same one. */
  readonly #symbols = new Uint8Array(WINDOW);
  readonly #earlier = new Int32Array(WINDOW);
  /** By lag: for how many rounds the series had been repeating itself, and as of which round. */
  readonly #runs = new Uint8Array(WINDOW);
  readonly #runEnds = new Int32Array(WINDOW);

  constructor(symbols: number) {
    this.#lastSeen = new Int32Array(symbols);
  }

  observe(symbol: number): void {
    const round = ++this.#round;
    const [earlier, runs, runEnds] = [this.#earlier, this.#runs, this.#runEnds];
    const horizon = Math.max(0, round - WINDOW);
    let past = this.#lastSeen[symbol] ?? 0;
    this.#lastSeen[symbol] = round;
    this.#symbols[round % WINDOW] = symbol;
    earlier[round % WINDOW] = past;

    let longest = 0;
    this.nextRound = round;
    // Only a round with this symbol can end a match, so the others are never visited.
    for (; past > horizon; past = earlier[past % WINDOW] ?? 0) {
      const lag = round - past;
      const run = runEnds[lag] === round - 1 ? Math.min((runs[lag] ?? 0) + 1, LONGEST) : 1;
      runs[lag] = run;
      runEnds[lag] = round;
      if (run > longest) {
        longest = run;
        this.nextRound = past + 1;
      }
    }
  }

  /** The symbol that followed a match, found by this matcher or another over the same rounds. */
  after({ nextRound }: HistoryMatcher): number {
    return this.#symbols[nextRound % WINDOW] ?? 0;
  }
}

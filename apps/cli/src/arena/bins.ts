export interface Bin {
  /** The lowest and the highest score that it takes in. */
  readonly from: number;
  readonly to: number;
}

const BIN_WIDTHS = [1, 2, 5];

/** At most so many bins of a round width, which between them take in every score. */
export function binsFor(scores: readonly number[], most: number): Bin[] {
  const distinct = [...new Set(scores)].sort((a, b) => a - b);
  if (!distinct.every(Number.isInteger))
    return distinct.map((score) => ({ from: score, to: score }));
  const [lowest = 0, highest = 0] = [distinct[0], distinct.at(-1)];
  for (let scale = 1; ; scale *= 10) {
    for (const width of BIN_WIDTHS.map((each) => each * scale)) {
      const first = Math.floor(lowest / width);
      const count = Math.floor(highest / width) - first + 1;
      if (count > most) continue;
      return Array.from({ length: count }, (_, bin) => ({
        from: (first + bin) * width,
        to: (first + bin + 1) * width - 1,
      }));
    }
  }
}

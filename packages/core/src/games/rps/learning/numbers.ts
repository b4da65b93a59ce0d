export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Where the first of the highest values is. */
export function peak(values: Float64Array): number {
  let top = 0;
  for (let index = 1; index < values.length; index++) {
    if ((values[index] ?? 0) > (values[top] ?? 0)) top = index;
  }
  return top;
}

/** Turns scores into odds that add up to 1, in place. */
export function softmax(scores: Float64Array): void {
  const top = scores[peak(scores)] ?? 0;
  let total = 0;
  for (let index = 0; index < scores.length; index++) {
    const chance = Math.exp((scores[index] ?? 0) - top);
    scores[index] = chance;
    total += chance;
  }
  for (let index = 0; index < scores.length; index++) scores[index] = (scores[index] ?? 0) / total;
}

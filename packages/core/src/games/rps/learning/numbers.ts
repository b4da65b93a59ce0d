export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The index of the first of the highest values. */
export function argmax(values: Float64Array): number {
  let top = 0;
  for (let index = 1; index < values.length; index++) {
    if ((values[index] ?? 0) > (values[top] ?? 0)) top = index;
  }
  return top;
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array): void {
  const top = scores[argmax(scores)] ?? 0;
  let total = 0;
  for (let index = 0; index < scores.length; index++) {
    const chance = Math.exp((scores[index] ?? 0) - top);
    scores[index] = chance;
    total += chance;
  }
  for (let index = 0; index < scores.length; index++) scores[index] = (scores[index] ?? 0) / total;
}

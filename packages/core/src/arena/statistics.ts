/** A mean, and how far it can be trusted. */
export interface Estimate {
  readonly mean: number;
  /** How far the 95% interval reaches to each side. `null` for a single value. */
  readonly margin: number | null;
}

/** Student's t for 95%: a series in the degrees of freedom, which is poor only for the first two. */
function criticalValue(degrees: number): number {
  const terms = [1.96, 2.3723, 2.8225, 2.5558, 1.5895];
  const series = terms.reduce((sum, term, power) => sum + term / degrees ** power, 0);
  return [12.706, 4.303][degrees - 1] ?? series;
}

/** The mean of a sample, with its 95% confidence interval by Student's t. */
export function estimate(values: readonly number[]): Estimate {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  if (count < 2) return { mean, margin: null };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (count - 1);
  return { mean, margin: criticalValue(count - 1) * Math.sqrt(variance / count) };
}

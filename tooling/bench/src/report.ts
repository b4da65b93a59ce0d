/** The value that this share of them are below. */
export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function printRow(label: string, ...cells: readonly string[]): void {
  process.stdout.write(
    `${label.padEnd(58)}${cells
      .map((cell) => cell.padStart(15))
      .join('')
      .trimEnd()}\n`,
  );
}

/** The mean, and how far its 95% interval reaches to each side. */
export function withInterval(values: readonly number[], digits = 2): string {
  const centre = mean(values);
  const variance = mean(values.map((value) => (value - centre) ** 2));
  const reach = 1.96 * Math.sqrt(variance / (values.length - 1));
  return `${centre.toFixed(digits)} ± ${reach.toFixed(digits)}`;
}

/** Prints a figure beside what is required of it. One that falls short fails the run. */
export function printRequired(
  label: string,
  measured: string,
  required: string,
  met: boolean,
): void {
  printRow(label, measured, required, met ? '' : 'MISSED');
  if (!met) process.exitCode = 1;
}

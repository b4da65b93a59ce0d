const COLOURS = 'red blue yellow green purple orange cyan pink brown grey'.split(' ');

/** An option's colour, as CSS. It is the same by day and by night, and `--soot` reads on each. */
export function optionColour(index: number): string {
  return `var(--${COLOURS[index] ?? 'grey'})`;
}

import { hang, type Line, lineWidth, padEnd, span, toPlain } from '@worldcraft/ascii-render';

/**
 * A table under its headings, with each row's note under it. Where it does not fit, each row becomes
 * a short paragraph.
 */
export function columns(
  headings: readonly string[],
  rows: readonly (readonly Line[])[],
  width: number,
  notes: readonly string[] = [],
): Line[] {
  const table = [headings.map((text) => [span(text, { tone: 'muted' })]), ...rows];
  const widths = headings.map((_, column) =>
    table.reduce((widest, row) => Math.max(widest, lineWidth(row[column] ?? [])), 0),
  );
  const noteUnder = (row: number, indent: number): Line[] =>
    notes[row] ? hang([span(' '.repeat(indent))], notes[row], width, { tone: 'muted' }) : [];
  if (widths.reduce((total, each) => total + each + 2, -2) <= width) {
    return table.flatMap((row, index) => [
      row.flatMap((cell, column) => [
        span(column === 0 ? '' : '  '),
        ...padEnd(cell, widths[column] ?? 0),
      ]),
      ...noteUnder(index - 1, (widths[0] ?? 0) + 2),
    ]);
  }
  return rows.flatMap(([first = [], ...rest], index) => {
    const facts = rest.flatMap((cell, column) => {
      const [heading, text] = [headings[column + 1], toPlain([cell])];
      return heading && text ? `${heading}: ${text}` : [];
    });
    return [
      first.map((part) => ({ ...part, bold: true })),
      ...hang([span('  ')], facts.join(', '), width),
      ...noteUnder(index, 2),
    ];
  });
}

import { hang, type Line, lineWidth, padEnd, span, toPlain } from '@worldcraft/ascii-render';

/** A table under its headings. Where it does not fit, each row becomes a short paragraph. */
export function columns(
  headings: readonly string[],
  rows: readonly (readonly Line[])[],
  width: number,
): Line[] {
  const table = [headings.map((text) => [span(text, { tone: 'muted' })]), ...rows];
  const widths = headings.map((_, column) =>
    table.reduce((widest, row) => Math.max(widest, lineWidth(row[column] ?? [])), 0),
  );
  if (widths.reduce((total, each) => total + each + 2, -2) <= width) {
    return table.map((row) =>
      row.flatMap((cell, column) => [
        span(column === 0 ? '' : '  '),
        ...padEnd(cell, widths[column] ?? 0),
      ]),
    );
  }
  return rows.flatMap(([first = [], ...rest]) => {
    const facts = rest.flatMap((cell, column) => {
      const [heading, text] = [headings[column + 1], toPlain([cell])];
      return heading && text ? `${heading}: ${text}` : [];
    });
    return [
      first.map((part) => ({ ...part, bold: true })),
      ...hang([span('  ')], facts.join(', '), width),
    ];
  });
}

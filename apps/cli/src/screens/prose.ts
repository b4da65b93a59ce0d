import { hang, type Line, padEnd, span, textWidth, wrap } from '@worldcraft/ascii-render';

export function heading(text: string): Line {
  return [span(text, { tone: 'accent', bold: true })];
}

/** Blocks with a blank line between each two. Empty ones are left out. */
export function spaced(blocks: readonly (readonly Line[])[]): Line[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index === 0 ? block : [[], ...block]));
}

export function paragraphs(texts: readonly string[], width: number): Line[] {
  return spaced(texts.map((text) => wrap(text, width)));
}

/** Terms in a column, each with its meaning beside it. */
export function definitions(
  entries: readonly (readonly [string, string])[],
  width: number,
): Line[] {
  const column = Math.max(...entries.map(([term]) => textWidth(term))) + 2;
  return entries.flatMap(([term, meaning]) =>
    hang(padEnd([span(term, { bold: true })], column), meaning, width),
  );
}

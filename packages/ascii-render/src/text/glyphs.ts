const UNICODE = {
  pointer: '►',
  right: '✓',
  wrong: '✕',
  full: '●',
  empty: '○',
  dot: '·',
  bar: '█',
  track: '░',
  horizontal: '─',
  vertical: '│',
  /** Clockwise from the top left. */
  corners: '╭╮╯╰',
};

/** The signs that drawings are made of, by what each stands for. */
export type Glyphs = Readonly<typeof UNICODE>;

const ASCII: Glyphs = {
  pointer: '>',
  right: '+',
  wrong: 'x',
  full: '*',
  empty: 'o',
  dot: '.',
  bar: '#',
  track: '-',
  horizontal: '-',
  vertical: '|',
  corners: '++++',
};

/** The signs that every drawing shares. */
export function glyphsFor(unicode: boolean): Glyphs {
  return unicode ? UNICODE : ASCII;
}

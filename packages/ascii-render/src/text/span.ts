/** What a span means. Each output chooses the colour. */
export type Tone =
  'accent' | 'muted' | 'good' | 'bad' | 'warning' | 'water' | 'seat0' | 'seat1' | PegTone;

export type PegTone =
  'red' | 'green' | 'blue' | 'yellow' | 'purple' | 'orange' | 'pink' | 'cyan' | 'brown' | 'grey';

/** How a span is shown, in terms that suit both a terminal and a page. */
export interface Style {
  readonly tone?: Tone;
  readonly bold?: boolean;
  /** Under the cursor. The text shows it too, so nothing rests on the style. */
  readonly selected?: boolean;
  /** The cell that this span draws: what a `pick` gesture takes when it is tapped. */
  readonly cell?: string;
}

/** A run of text in one style. */
export interface Span extends Style {
  readonly text: string;
}

/** One row of a drawing. `toPlain` and `toAnsi` turn rows into text. */
export type Line = readonly Span[];

// C0 and C1 controls, line separators, and the marks that reverse the direction of text.
// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** Text with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(UNPRINTABLE, '');
}

/** Makes a span, dropping any character that a terminal would obey instead of showing. */
export function span(text: string, style: Style = {}): Span {
  return { ...style, text: printable(text) };
}

export function spaces(count: number): Span {
  return { text: ' '.repeat(Math.max(0, count)) };
}

import type { Localised } from './messages.ts';

/** One row of a `Chart`. */
export interface Bar {
  readonly label: Localised;
  /** Its length, from 0 to 1. */
  readonly size: number;
  /** The length that it is measured against, if any. */
  readonly reference?: number;
  /** Its value in figures. */
  readonly caption: Localised;
}

/** A bar chart, ready for any front end to draw. */
export interface Chart {
  readonly title: Localised;
  /** What the references stand for. */
  readonly against?: Localised;
  readonly bars: readonly Bar[];
}

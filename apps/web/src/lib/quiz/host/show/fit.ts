import { on } from 'svelte/events';

const SMALLEST = 0.08;
const HALVINGS = 8;

/** Sets `--fit` to the largest scale, up to 1, at which the box holds its content. */
function measure(box: HTMLElement, content: HTMLElement): void {
  const fitsAt = (scale: number): boolean => {
    box.style.setProperty('--fit', String(scale));
    // Unlike the size of what scrolls, these take no notice of a part that is sliding in.
    return content.offsetHeight <= box.clientHeight && content.offsetWidth <= box.clientWidth;
  };
  if (fitsAt(1)) return;
  let [low, high] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
}

/** An attachment that keeps an element within its parent, as text, pictures and fonts arrive. */
export function fit(content: HTMLElement): (() => void) | undefined {
  const box = content.parentElement;
  if (!box) return undefined;
  const refit = (): void => {
    measure(box, content);
  };
  const resizes = new ResizeObserver(refit);
  const changes = new MutationObserver(refit);
  resizes.observe(box);
  changes.observe(content, { subtree: true, childList: true, characterData: true });
  const stops = [
    on(document.fonts, 'loadingdone', refit),
    on(content, 'load', refit, { capture: true }),
  ];
  return () => {
    resizes.disconnect();
    changes.disconnect();
    for (const stop of stops) stop();
  };
}

/** How large a text starts out, up to 1, so that a long one does not shrink a short one with it. */
export function weightOf(length: number): number {
  const HEADLINE = 50;
  return Math.min(1, (HEADLINE / length) ** 0.15);
}

/** How many columns give a text of many lines about the shape of a screen. */
export function columnsFor(lines: readonly string[]): number | undefined {
  const MOST_LINES = 16;
  /** A screen holds about this many characters across for each line down. */
  const SHAPE = 3;
  if (lines.length <= MOST_LINES) return undefined;
  const widest = Math.max(1, ...lines.map(({ length }) => length));
  return Math.ceil(Math.sqrt((SHAPE * lines.length) / widest));
}

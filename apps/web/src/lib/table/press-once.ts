/** Phones count taps that are a thumb's width apart as a double tap, and those are two moves. */
const SAME_SPOT_PX = 12;

/**
 * Makes a double click or a held Enter act once. Otherwise the rest of it lands on whatever comes
 * next: an unread question, a new game, or the button that uncovers the other person's fleet.
 * A control that is meant to be pressed in quick succession is marked `data-repeats`.
 */
export function pressOnce(table: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let previous: { x: number; y: number; target: EventTarget | null } | undefined;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  function isEcho({ detail, screenX, screenY, target }: MouseEvent): boolean {
    if (!previous || detail === 0 || detail % 2 === 1) return false;
    const repeats = target instanceof Element && target.closest('[data-repeats], input');
    if (repeats && target === previous.target) return false;
    return Math.hypot(screenX - previous.x, screenY - previous.y) < SAME_SPOT_PX;
  }

  // The press of a second click would also take the focus from where the first has put it.
  table.addEventListener(
    'mousedown',
    (event) => {
      if (isEcho(event)) swallow(event);
    },
    options,
  );
  table.addEventListener(
    'click',
    (event) => {
      if (isEcho(event)) swallow(event);
      else previous = { x: event.screenX, y: event.screenY, target: event.target };
    },
    options,
  );
  table.addEventListener(
    'keydown',
    (event) => {
      if (event.repeat && event.key === 'Enter') swallow(event);
    },
    options,
  );
  return () => {
    listening.abort();
  };
}

/** How far the mouse must move before it no longer marks the spot. */
const CLEAR_PX = 80;

/**
 * Attached to a board while a secret is chosen on it. When that ends, the mouse pointer is hidden
 * until it has been moved away, as it would otherwise rest on the throw, peg or ship just chosen.
 */
export function hidePointerAfterwards(): () => void {
  const { classList } = document.documentElement;
  const listening = new AbortController();
  let spot: PointerEvent | undefined;
  let chosen = false;

  function follow(event: PointerEvent): void {
    if (!chosen) spot = event;
    else if (!spot || Math.hypot(event.x - spot.x, event.y - spot.y) > CLEAR_PX) {
      classList.remove('pointer-hidden');
      listening.abort();
    }
  }

  for (const type of ['pointermove', 'pointerdown'] as const)
    addEventListener(type, follow, { capture: true, signal: listening.signal });
  return () => {
    chosen = true;
    if (spot) classList.add('pointer-hidden');
    else listening.abort();
  };
}

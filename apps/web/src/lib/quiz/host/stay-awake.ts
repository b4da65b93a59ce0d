import { on } from 'svelte/events';

/** An attachment that keeps the screen on. Browsers allow it only over HTTPS, or on localhost. */
export function stayAwake(): (() => void) | undefined {
  if (!('wakeLock' in navigator)) return undefined;
  const request = (): Promise<WakeLockSentinel | undefined> =>
    navigator.wakeLock.request().catch(() => undefined);
  let held = request();
  // A lock is lost whenever the page is hidden.
  const stop = on(document, 'visibilitychange', () => {
    if (!document.hidden) held = request();
  });
  return () => {
    stop();
    void held.then((lock) => lock?.release());
  };
}

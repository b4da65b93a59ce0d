import { dev } from '$app/environment';
import { asset } from '$app/paths';

/** Installs the service worker, and knows when a newer version of the site is waiting. */
class Updates {
  waiting: ServiceWorker | null = $state.raw(null);
  #isWatching = false;

  async watch(): Promise<void> {
    if (dev || this.#isWatching || !('serviceWorker' in navigator)) return;
    this.#isWatching = true;
    // Where it is refused the site still works, though not offline.
    const registration = await navigator.serviceWorker
      .register(asset('/service-worker.js'))
      .catch(() => undefined);
    if (!registration) return;
    const check = (): void => {
      // On a first visit there is no older version to replace.
      this.waiting = registration.active ? registration.waiting : null;
    };
    const follow = (): void => registration.installing?.addEventListener('statechange', check);
    registration.addEventListener('updatefound', follow);
    // Another tab may accept the offer first.
    navigator.serviceWorker.addEventListener('controllerchange', check);
    follow();
    check();
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }

  /** The current game is saved and named in the address, so the reload comes back to it. */
  accept(): void {
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      location.reload();
    });
    this.waiting?.postMessage('take over');
  }
}

export const updates = new Updates();

import type { QuizSession, QuizSnapshot } from '@worldcraft/core/quiz';
import { onMount } from 'svelte';
import { on } from 'svelte/events';

/** A device that was away for longer than this may have a socket that only seems alive. */
const NAP_MS = 5000;

/**
 * Follows a session for as long as the calling component is on show, and connects it afresh when the
 * device wakes or changes network. It does not close the session.
 */
export function follow(session: QuizSession): { readonly now: QuizSnapshot } {
  let now = $state.raw(session.snapshot);
  let hiddenAt = Date.now();

  function reconnect(): void {
    session.reconnect();
  }

  function followVisibility(): void {
    if (document.hidden) hiddenAt = Date.now();
    else if (now.link === 'lost' || Date.now() - hiddenAt > NAP_MS) reconnect();
  }

  onMount(() => session.subscribe((next) => (now = next)));
  onMount(() => on(document, 'visibilitychange', followVisibility));
  onMount(() => on(window, 'online', reconnect));
  // Going offline may leave a server on the same computer within reach, so that is tried too.
  onMount(() => on(window, 'offline', reconnect));

  return {
    get now() {
      return now;
    },
  };
}

<script lang="ts">
  import { describeLink, type RoomState } from '@worldcraft/core/online';
  import { app } from '$lib/app.svelte.ts';
  import { roomMessages } from '../messages.ts';

  /** Most moves are answered, and most connections mended, before this is up. */
  const GRACE_MS = 600;

  /** Says what is wrong with the connection. It lies over the page, so that the board stays put. */
  const { now }: { now: RoomState } = $props();
  const isDown = $derived(now.link !== 'connected');
  const isWaiting = $derived(isDown || now.sending);
  let isDue = $state(false);

  $effect(() => {
    isDue = isWaiting && !navigator.onLine;
    const timer = isWaiting ? setTimeout(() => (isDue = true), GRACE_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if isDue && isWaiting}
    <p class={{ down: isDown }}>
      {describeLink(now, app.language) ?? roomMessages[app.language].sending}
    </p>
  {/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 5;
    inset: 0.3rem 0 auto;
    width: fit-content;
    max-width: calc(100% - 1rem);
    margin: 0 auto;
    padding: 0.3rem 1rem;
    border: 1.5px solid var(--edge);
    border-radius: 1.25rem;
    background: var(--surface);
    box-shadow: var(--raised);
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }

  .down {
    border-color: var(--bad);
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>

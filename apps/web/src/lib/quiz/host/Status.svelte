<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import type { Controls } from './controls/controls.svelte.ts';
  import { hostMessages } from './messages.ts';

  /** Says that the server is out of reach, or why a press did nothing. It lies over the page. */
  const { controls }: { controls: Controls } = $props();
  const { link, view } = $derived(controls.now);
  /** A host who plays is told by their own screen. */
  const isPlaying = $derived(controls.info.way === 'friends' && view?.phase !== 'lobby');
  const message = $derived(
    link === 'lost' ? !isPlaying && hostMessages[app.language].lost : controls.refusal,
  );
</script>

<div role="alert">
  {#if message}<p>{message}</p>{/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 5;
    inset: 0.6em 0 auto;
    width: fit-content;
    max-width: min(36em, 100% - 1rem);
    margin: 0 auto;
    padding: 0.5em 1.1em;
    border: 2px solid;
    border-radius: 1em;
    background: var(--bad-soft);
    box-shadow: 0 0.3em 1em #0006;
    color: var(--bad);
    font-size: max(1rem, 1.9vw);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }
</style>

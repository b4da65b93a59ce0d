<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { importMessages } from './messages.ts';

  const STEP = 50;

  interface Props {
    items: readonly T[];
    first: number;
    /** Draws the items that are shown. */
    children: Snippet<[readonly T[]]>;
  }

  /** The first few of what may be 200,000, and more on request. */
  const { items, first, children }: Props = $props();
  const text = $derived(importMessages[app.language]);
  let added = $state(0);
  // A button would take as much room as the one item that it hid.
  const count = $derived(first + added + (items.length === first + added + 1 ? 1 : 0));
</script>

{@render children(items.slice(0, count))}
{#if count < items.length}
  <button type="button" onclick={() => (added += STEP)}>
    {text.showMore(items.length - count)}
  </button>
{/if}

<style>
  button {
    justify-self: start;
    min-height: 2rem;
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>

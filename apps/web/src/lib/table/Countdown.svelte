<script lang="ts">
  import type { TimeLeft } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import { tableMessages } from './messages.ts';

  const { time, limit }: { time: TimeLeft; limit: number } = $props();
  const { seconds, urgent } = $derived(time);
  const text = $derived(tableMessages[app.language]);
</script>

<div class={['countdown', { urgent }]} role="timer" aria-label={text.timeLeft}>
  <span class="track"><span style:scale="{seconds / limit} 1"></span></span>
  {seconds} s
</div>
<p class="visually-hidden" aria-live="polite">{urgent ? text.hurry : ''}</p>

<style>
  .countdown {
    display: grid;
    grid-template-columns: 1fr minmax(3.5em, max-content);
    gap: 0.5em;
    align-items: center;
    color: var(--accent);
    font: 600 0.9375rem var(--mono);
    text-align: right;
    white-space: nowrap;
  }

  .urgent {
    color: var(--bad);
  }

  .track {
    display: grid;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  .track span {
    background: currentcolor;
    transform-origin: left;
    transition: scale 200ms linear;
  }
</style>

<script lang="ts">
  import type { TimeLeft } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import { showMessages } from './messages.ts';

  /** A dial, and a bar across the top of the window. In the last seconds the window's edge glows. */
  const { time, limit, isCalm }: { time: TimeLeft; limit: number; isCalm: boolean } = $props();
  const { seconds, running } = $derived(time);
  const urgent = $derived(time.urgent && !isCalm);
  /** While it runs it glides to where it will be in a second. */
  const left = $derived(Math.max(0, running ? seconds - 1 : seconds) / limit);
</script>

<div class={['clock', { urgent, calm: isCalm }]} style:--left={left}>
  <div class="bar"></div>
  <svg viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="17.5" />
    <circle class="left" cx="20" cy="20" r="17.5" pathLength="1" />
  </svg>
  <p role="timer" aria-label={showMessages[app.language].timeLeft} class={{ long: seconds > 99 }}>
    {#key seconds}<span>{seconds}</span>{/key}
  </p>
  {#if urgent && running && seconds > 0}
    {#key seconds}<div class="glow"></div>{/key}
  {/if}
</div>

<style>
  .clock {
    --colour: var(--gold);

    position: relative;
    height: inherit;
    aspect-ratio: 1;
  }

  .calm {
    --colour: var(--aqua);
  }

  .urgent {
    --colour: var(--coral);
  }

  svg {
    rotate: -90deg;
    fill: var(--shadow);
    stroke: var(--surface);
    stroke-width: 4.5;
  }

  .left {
    fill: none;
    stroke: var(--colour);
    stroke-dasharray: 1;
    stroke-dashoffset: calc(1 - var(--left));
    transition: stroke-dashoffset 1s linear;
  }

  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    font: 700 var(--digits, 2.1em) / 1 var(--display);
    white-space: nowrap;
  }

  .long span {
    font-size: 0.6em;
  }

  .urgent span {
    color: var(--colour);
    animation: beat 0.5s ease-out;
  }

  .bar {
    position: fixed;
    inset: 0 0 auto;
    height: 0.45em;
    background: var(--colour);
    scale: var(--left) 1;
    transform-origin: left;
    transition: scale 1s linear;
  }

  .glow {
    position: fixed;
    inset: 0;
    box-shadow: inset 0 0 2.5em 0.5em var(--coral);
    opacity: 0.3;
    pointer-events: none;
    animation: glow 1s ease-out;
  }

  @keyframes beat {
    from {
      scale: 1.9;
    }
  }

  @keyframes glow {
    from {
      opacity: 0.9;
    }
  }
</style>

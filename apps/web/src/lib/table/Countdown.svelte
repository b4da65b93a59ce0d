<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { texts } from './messages.ts';

  const TICK_MS = 200;
  const HURRY_SECONDS = 5;

  const { deadline, seconds }: { deadline: number | null; seconds: number } = $props();
  let now = $state(Date.now());
  const left = $derived(
    deadline === null ? seconds : Math.min(Math.max(deadline - now, 0) / 1000, seconds),
  );
  const urgent = $derived(left <= HURRY_SECONDS && seconds > HURRY_SECONDS);

  $effect(() => {
    if (deadline === null) return;
    const ticker = setInterval(() => (now = Date.now()), TICK_MS);
    return () => clearInterval(ticker);
  });
</script>

<div class={['countdown', { urgent }]} role="timer" aria-label={texts[app.language].timeLeft}>
  <span class="track"><span style:scale="{left / seconds} 1"></span></span>
  {Math.ceil(left)} s
</div>
<p class="visually-hidden" aria-live="polite">{urgent ? texts[app.language].hurry : ''}</p>

<style>
  .countdown {
    display: grid;
    grid-template-columns: 1fr 3.5em;
    align-items: center;
    color: var(--accent);
    font: 600 0.9375rem var(--mono);
    text-align: right;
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

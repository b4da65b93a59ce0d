<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import { isCalm } from './calm.ts';

  const COUNT_MS = 1000;

  /** A number that counts up. A screen reader is given only where it ends. */
  const { from, to }: { from: number; to: number } = $props();
  let progress = $state(isCalm() ? 1 : 0);
  const shown = $derived(Math.round(from + (to - from) * progress));
  const start = performance.now();

  $effect(() => {
    if (progress === 1) return;
    const frame = requestAnimationFrame(() => {
      progress = Math.min(1, Math.max(progress + 0.001, (performance.now() - start) / COUNT_MS));
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<span aria-hidden="true" data-shown={shown.toLocaleString(app.language)}></span>
<span class="visually-hidden">{to.toLocaleString(app.language)}</span>

<style>
  /* As an attribute, the count does not have the screen fitted afresh at every frame. */
  [data-shown]::before {
    content: attr(data-shown);
    font-variant-numeric: tabular-nums;
  }
</style>

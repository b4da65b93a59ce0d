<script lang="ts">
  import { coachMessages } from '@worldcraft/core/coach';
  import { app } from '$lib/app.svelte.ts';

  const { accuracy }: { accuracy: number } = $props();
</script>

<p>
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <circle cx="50" cy="50" r="44" />
    <circle
      class="reached"
      cx="50"
      cy="50"
      r="44"
      pathLength="100"
      stroke-dasharray="{accuracy} 100"
    />
  </svg>
  <span>
    <span class="eyebrow">{coachMessages[app.language].accuracy}</span>
    <strong>{accuracy}</strong>
  </span>
</p>

<style>
  p {
    display: grid;
    flex: none;
    width: 7rem;
    place-items: center;
    text-align: center;
  }

  p > * {
    display: grid;
    grid-area: 1 / 1;
  }

  svg {
    width: 100%;
    rotate: -90deg;
  }

  circle {
    fill: none;
    stroke: var(--sunken);
    stroke-width: 9;
  }

  .reached {
    stroke: var(--accent);
  }

  .eyebrow {
    font-size: 0.6875rem;
  }

  strong {
    font: 700 2.25rem/1 var(--display);
  }
</style>

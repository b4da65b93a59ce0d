<script lang="ts">
  const FRAME = [
    'M14 186q52-3 110 0',
    'M46 185q-2-90 0-171',
    'M38 15q50-2 104 0M46 48l32-33',
    'M132 15v24',
  ];
  const BODY = [
    'M132 40a19 19 0 1 0 .1 0',
    'M132 78q-1 24 0 48',
    'M132 90q-12 8-24 22',
    'M132 90q12 8 24 22',
    'M132 126q-10 16-20 36',
    'M132 126q10 16 20 36',
  ];

  const { drawn, saved }: { drawn: number; saved: boolean } = $props();
  const parts = $derived(BODY.slice(0, drawn));
  /** The face follows the game, from a smile to dismay. */
  const smile = $derived(saved ? 7 : 9 - drawn * 2.5);
</script>

<svg viewBox="0 0 170 196" aria-hidden="true">
  {#each FRAME as d, index (d)}
    <path class="drawn frame" pathLength="1" {d} style:--delay="{index * 0.12}s" />
  {/each}
  {#each parts as d (d)}<path class="drawn" pathLength="1" {d} />{/each}
  {#if parts.length > 0}
    <path class="face" d="M125 54v2M139 54v2M124 67q8 {smile} 16 0" />
  {/if}
</svg>

<style>
  svg {
    height: 100%;
    fill: none;
    stroke: var(--chalk);
    stroke-width: 5;
    stroke-linecap: round;
  }

  .frame {
    stroke: var(--brown);
    stroke-width: 6;
  }

  .face {
    stroke-width: 3;
  }
</style>

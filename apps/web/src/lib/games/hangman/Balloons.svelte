<script lang="ts">
  const COLOURS = ['coral', 'gold', 'aqua', 'mint', 'rose'];
  /** Turning by this angle fills a disc evenly, however many there are. */
  const GOLDEN_ANGLE = 2.4;

  const { left, total, saved }: { left: number; total: number; saved: boolean } = $props();
  const size = $derived(Math.min(22, 44 / Math.sqrt(total)));
  const balloons = $derived(
    Array.from({ length: total }, (_, place) => {
      const distance = Math.sqrt(place / total);
      const angle = place * GOLDEN_ANGLE;
      return { x: 85 + 62 * distance * Math.cos(angle), y: 56 + 33 * distance * Math.sin(angle) };
    }),
  );
  /** The figure sinks with each balloon that pops, and lands on its feet. */
  const sunk = $derived(20 * (1 - left / total));
</script>

<svg viewBox="0 0 170 196" aria-hidden="true">
  <path class="ground" d="M30 191q55-3 110 0" />
  <g class="flight" style:translate="0 {sunk}px">
    {#each balloons as { x, y }, place (place)}
      {#if place < left}<path class="string" d="M{x} {y + size}L99 116" />{/if}
    {/each}
    {#each balloons as { x, y }, place (place)}
      <ellipse
        class={{ popped: place >= left }}
        cx={x}
        cy={y}
        rx={size * 0.85}
        ry={size}
        style:fill="var(--{COLOURS[place % COLOURS.length]})"
      />
    {/each}
    <circle cx="82" cy="122" r="10" />
    <path d="M82 132v19l-8 17M82 151l8 17M82 138l-13 {saved ? -8 : 9}" />
    <path d={left > 0 ? 'M82 138q15-5 17-22' : 'M82 138l13 9'} />
    <path class="face" d="M78.5 119v1M85.5 119v1M78 125q4 {left > 0 ? 4 : -2} 8 0" />
  </g>
</svg>

<style>
  svg {
    height: 100%;
    fill: none;
    stroke: var(--chalk);
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .ground {
    stroke: var(--brown);
    stroke-width: 5;
  }

  .flight {
    transition: translate var(--slow);
  }

  .string {
    stroke-width: 1;
    opacity: 0.7;
  }

  ellipse {
    stroke: var(--mat);
    stroke-width: 1.5;
    transition:
      scale var(--slow),
      opacity var(--slow);
    transform-box: fill-box;
    transform-origin: center;
  }

  .popped {
    opacity: 0;
    scale: 1.6;
  }

  .face {
    stroke-width: 2;
  }
</style>

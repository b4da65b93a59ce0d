<script lang="ts">
  import {
    type BattleshipDraft,
    type Placement,
    type Shot,
    SIZE,
  } from '@worldcraft/core/games/battleship';
  import type { Snippet } from 'svelte';
  import { shipTransform, CELLS, cellTransform, UNIT } from './geometry.ts';
  import ShipDrawing from './ShipDrawing.svelte';

  interface Props {
    ships: readonly Placement[];
    shots?: readonly Shot[];
    inHand?: BattleshipDraft['inHand'];
    /** Cells to lay over the water. */
    children?: Snippet;
  }

  const { ships, shots = [], inHand, children }: Props = $props();
  const SIDE = SIZE * UNIT;
  const LINES = Array.from(
    { length: SIZE - 1 },
    (_, line) => `M${(line + 1) * UNIT} 0v${SIDE}M0 ${(line + 1) * UNIT}h${SIDE}`,
  ).join('');
  const last = $derived(shots.at(-1));
</script>

<div class="sea">
  <div class="columns" aria-hidden="true">
    {#each { length: SIZE }, column (column)}<span>{column + 1}</span>{/each}
  </div>
  <div class="rows" aria-hidden="true">
    {#each { length: SIZE }, row (row)}<span>{CELLS[row * SIZE]?.charAt(0)}</span>{/each}
  </div>
  <div class="water">
    <svg viewBox="0 0 {SIDE} {SIDE}" aria-hidden="true">
      <path class="lines" d={LINES} />
      {#each ships as placement (placement.ship)}
        <g transform={shipTransform(placement)}>
          <g class={{ wreck: shots.some(({ sunk }) => sunk === placement.ship) }}>
            <ShipDrawing ship={placement.ship} />
          </g>
        </g>
      {/each}
      {#if inHand}
        <g transform={shipTransform(inHand)} class={['in-hand', { blocked: !inHand.fits }]}>
          <ShipDrawing ship={inHand.ship} />
          {#if !inHand.fits}<path class="cross" d="M28 28l44 44m0-44L28 72" />{/if}
        </g>
      {/if}
      {#each shots as shot (shot.cell)}
        <g transform={cellTransform(shot.cell)}>
          {#if shot === last}<circle
              class={['ripple', { fire: shot.hit }]}
              cx="50"
              cy="50"
              r="44"
            />{/if}
          {#if shot.hit}
            <g class="pops">
              <path
                class={['blast', { sunk: shot.sunk }]}
                d="M50 10l10 21 22-8-6 22 17 13-21 7 1 23-20-13-17 16-4-23-23-5 17-16-9-21 23 4z"
              />
              {#if shot.sunk}<path class="cross" d="M40 42l20 20m0-20L40 62" />{:else}<circle
                  class="ember"
                  cx="50"
                  cy="52"
                  r="12"
                />{/if}
            </g>
          {:else}
            <circle class="pops splash" cx="50" cy="50" r="15" />
          {/if}
        </g>
      {/each}
      {#if last}<rect
          class="latest"
          transform={cellTransform(last.cell)}
          x="4"
          y="4"
          width="92"
          height="92"
          rx="14"
        />{/if}
    </svg>
    {@render children?.()}
  </div>
</div>

<style>
  .sea {
    --focus: var(--gold);
    --cell-radius: 15%;

    container-type: inline-size;
    display: grid;
    grid-template: auto auto / auto 1fr;
    color: var(--muted);
  }

  .columns,
  .rows {
    display: grid;
    place-items: center;
    font: 600 clamp(0.5625rem, 3.6cqi, 0.875rem) / 1.5 var(--mono);
  }

  .columns {
    grid-area: 1 / 2;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    white-space: nowrap;
  }

  .rows {
    grid-area: 2 / 1;
    grid-template-rows: repeat(10, minmax(0, 1fr));
    padding-right: 0.4em;
    line-height: 1;
  }

  .water {
    position: relative;
    display: grid;
    grid-area: 2 / 2;
    aspect-ratio: 1;
    border-radius: 0.5rem;
    background: radial-gradient(at 30% 20%, #ffffff1f, transparent 75%) var(--sea);
    box-shadow: 0 6px 18px -6px var(--shade);
  }

  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .lines {
    stroke: #ffffff38;
    stroke-width: 3;
  }

  .wreck {
    --hull: #59626c;

    opacity: 0.6;
    transform-box: fill-box;
    transform-origin: center;
    rotate: 2deg;
    scale: 0.94;
    transition: all 900ms;
  }

  .in-hand {
    --hull: var(--mint);

    filter: drop-shadow(0 8px 6px #0008);
  }

  .blocked {
    --hull: var(--coral);

    opacity: 0.9;
  }

  .splash {
    fill: #ffffff40;
    stroke: #fff;
    stroke-width: 7;
  }

  .blast {
    fill: var(--coral);
    stroke: var(--soot);
    stroke-width: 4;
    stroke-linejoin: round;
  }

  .blast.sunk {
    fill: var(--soot);
    stroke: var(--coral);
  }

  .ember {
    fill: var(--yellow);
  }

  .cross {
    stroke: var(--chalk);
    stroke-width: 10;
    stroke-linecap: round;
  }

  .latest {
    fill: none;
    stroke: var(--chalk);
    stroke-width: 5;
  }

  .ripple {
    fill: none;
    stroke: #fff;
    stroke-width: 8;
    opacity: 0;
    transform-box: fill-box;
    transform-origin: center;
    animation: ripple 600ms ease-out;
  }

  .fire {
    fill: var(--gold);
    stroke: var(--coral);
  }

  @keyframes ripple {
    from {
      opacity: 1;
      scale: 0.2;
    }

    to {
      scale: 2.2;
    }
  }
</style>

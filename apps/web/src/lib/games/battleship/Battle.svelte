<script lang="ts">
  import {
    type BattleshipTypes,
    cellName,
    type Placement,
    shipCells,
    shipName,
    type Shot,
    SIZE,
  } from '@worldcraft/core/games/battleship';
  import { app } from '$lib/app.svelte.ts';
  import Cells from '$lib/table/Cells.svelte';
  import type { BoardProps } from '$lib/table/table.svelte.ts';
  import { CELLS, shipOn } from './chart.ts';
  import Roll from './Roll.svelte';
  import Sea from './Sea.svelte';
  import { texts } from './messages.ts';

  const { view, draft, table }: BoardProps<BattleshipTypes> = $props();
  const text = $derived(texts[app.language]);

  /** With no fleet of one's own, as when the game is played elsewhere, there is one board. */
  const alone = $derived(view.fleet?.length === 0);

  function shotAt(cell: string): Shot | undefined {
    return view.shots.find((shot) => cellName(shot.cell) === cell);
  }

  function describe(cell: string): string {
    const shot = shotAt(cell);
    const ship = shot?.sunk ?? shipOn(view.rivalFleet ?? [], CELLS.indexOf(cell))?.ship;
    const result = shot && (shot.sunk ? text.sunk : shot.hit ? text.hit : text.miss);
    return [cell, result, ship && shipName(ship, app.language)].filter(Boolean).join(', ');
  }

  /** "Submarine C1-E1. Hit: D1." */
  function describeOwn(placement: Placement): string {
    const cells = shipCells(placement);
    const hits = cells
      .filter((cell) => view.incoming.some((shot) => shot.cell === cell))
      .map(cellName);
    const span = `${shipName(placement.ship, app.language)} ${cellName(placement.cell)}-${cellName(Math.max(...cells))}.`;
    return hits.length > 0 ? `${span} ${text.hits}: ${hits.join(', ')}.` : span;
  }
</script>

<div class={['battle', { incoming: table.snapshot.phase === 'thinking', alone }]}>
  <div class="target">
    <Sea ships={view.rivalFleet ?? []} shots={view.shots}>
      <Cells
        {table}
        label={text.rival}
        cells={CELLS}
        columns={SIZE}
        cursor={cellName(draft.cursor)}
        {describe}
        isSpent={(cell) => shotAt(cell) !== undefined}
      >
        {#snippet children(cell)}<span class={{ aim: table.open && !shotAt(cell) }}
          ></span>{/snippet}
      </Cells>
    </Sea>
  </div>
  <div class="roll rival">
    <h2>{text.rival}</h2>
    <Roll shots={view.shots} label={text.rival} />
  </div>
  {#if !alone}<div
      class="home"
      role="img"
      aria-label="{text.own}: {(view.fleet ?? []).map(describeOwn).join(' ')}"
    >
      <Sea ships={view.fleet ?? []} shots={view.incoming} />
    </div>
    <div class="roll own">
      <h2>{text.own}</h2>
      <Roll shots={view.incoming} label={text.own} />
    </div>{/if}
</div>

<style>
  .battle {
    display: grid;
    grid-template: 'target target' auto 'home rival' auto 'home own' auto / 1fr 1fr;
    gap: 0.3rem 0.75rem;
    width: min(100%, 27rem);
    margin: 0 auto;
  }

  .target {
    grid-area: target;
  }

  .home {
    grid-area: home;
  }

  .roll {
    align-self: center;
  }

  .rival {
    grid-area: rival;
  }

  .own {
    grid-area: own;
  }

  h2 {
    margin-bottom: 0.25rem;
    font-size: clamp(0.9375rem, 2vw, 1.25rem);
  }

  .home :global(.water) {
    outline: 3px solid transparent;
    transition: outline-color var(--quick);
  }

  .incoming .home :global(.water) {
    outline-color: var(--coral);
  }

  @media (hover: hover) {
    .aim:hover {
      border-radius: inherit;
      background: #ffffff40;
      cursor: crosshair;
    }
  }

  @media (width >= 46rem) {
    .battle {
      grid-template: 'home target' auto 'own rival' auto / 1fr 1fr;
      gap: 0.6rem 2.5rem;
      width: min(100%, 58rem);
    }

    .roll {
      align-self: start;
      padding-left: 0.9rem;
    }
  }

  .battle.alone {
    display: grid;
    grid-template: 'target' 'rival' / minmax(0, 30rem);
    justify-content: center;
  }
</style>

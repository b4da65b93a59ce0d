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
  import { CELLS, shipOn } from './geometry.ts';
  import FleetStatus from './FleetStatus.svelte';
  import Sea from './Sea.svelte';
  import { battleshipMessages } from './messages.ts';

  const { view, draft, table }: BoardProps<BattleshipTypes> = $props();
  const text = $derived(battleshipMessages[app.language]);

  /** The solver's view has no fleet and no rival, and so one sea. */
  const alone = $derived(view.fleet?.length === 0 && view.rivalPlaced === undefined);
  const isWatched = $derived(table.session.localSeats?.length === 0);
  /** A spectator has no fleet of their own, so each takes its player's name. */
  const [own, rival] = $derived(
    isWatched
      ? [view.seat, 1 - view.seat].map((seat) => table.narrator.names[seat] ?? '')
      : [text.own, text.rival],
  ) as [string, string];
  const incoming = $derived(
    !isWatched &&
      view.rivalPlaced !== false &&
      ['thinking', 'waiting'].includes(table.snapshot.phase),
  );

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

<div class={['battle', { incoming, alone, watched: isWatched }]}>
  <div class="target">
    <Sea ships={view.rivalFleet ?? []} shots={view.shots}>
      <Cells
        {table}
        label={rival}
        cells={CELLS}
        columns={SIZE}
        cursor={cellName(draft.cursor)}
        {describe}
        isSpent={(cell) => shotAt(cell) !== undefined}
      >
        {#snippet children(cell)}<span class={{ aim: table.open && !shotAt(cell) }}
          ></span>{/snippet}
      </Cells>
      {#if view.rivalPlaced === false && !table.snapshot.outcome}<p>{text.placing}</p>{/if}
    </Sea>
  </div>
  <div class="status rival">
    <h2>{rival}</h2>
    <FleetStatus shots={view.shots} label={rival} />
  </div>
  {#if !alone}<div
      class="home"
      role="img"
      aria-label="{own}: {(view.fleet ?? []).map(describeOwn).join(' ')}"
    >
      <Sea ships={view.fleet ?? []} shots={view.incoming}>
        {#if !view.fleet && isWatched && !table.snapshot.outcome}<p>{text.placing}</p>{/if}
      </Sea>
    </div>
    <div class="status own">
      <h2>{own}</h2>
      <FleetStatus shots={view.incoming} label={own} />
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

  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    padding: 1rem;
    border-radius: inherit;
    background: #17110db3;
    color: var(--chalk);
    font-weight: 700;
    text-align: center;
  }

  .home {
    grid-area: home;
  }

  .status {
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
    :global(:root:not(.pointer-hidden)) .aim:hover {
      border-radius: inherit;
      background: #ffffff40;
      cursor: crosshair;
    }
  }

  /* Neither sea is a spectator's own, so they are the same size. */
  @media (width < 46rem) and (height > 30rem) {
    .watched {
      grid-template: 'own' 'home' 'rival' 'target' / minmax(0, 1fr);
    }
  }

  @media (width >= 46rem) {
    .battle {
      grid-template: 'home target' auto 'own rival' auto / 1fr 1fr;
      gap: 0.6rem 2.5rem;
      width: min(100%, 58rem);
    }

    .status {
      align-self: start;
      padding-left: 0.9rem;
    }
  }

  @media (height <= 30rem) and (width >= 40rem) {
    .battle {
      grid-template:
        'target rival' auto 'target home' auto 'target own' 1fr / minmax(0, var(--board-height))
        minmax(8.5rem, 10rem);
      gap: 0.2rem 0.75rem;
      justify-content: center;
      width: 100%;
    }

    .status {
      align-self: start;
      padding: 0;
    }

    h2 {
      font-size: 0.9375rem;
    }
  }

  .battle.alone {
    display: grid;
    grid-template: 'target' 'rival' / minmax(0, 30rem);
    justify-content: center;
  }
</style>

<script lang="ts">
  import {
    type BattleshipTypes,
    cellName,
    type Ship,
    shipCells,
    shipName,
    SIZE,
  } from '@worldcraft/core/games/battleship';
  import { app } from '$lib/app.svelte.ts';
  import Cells from '$lib/table/Cells.svelte';
  import { cellAt, Drag, type Point } from '$lib/table/drag.svelte.ts';
  import { isForBoard } from '$lib/table/keys.ts';
  import type { BoardProps } from '$lib/table/table.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { CELLS, shipOn, SHIPS } from './geometry.ts';
  import Sea from './Sea.svelte';
  import ShipIcon from './ShipIcon.svelte';
  import { battleshipMessages } from './messages.ts';

  const { draft, table }: BoardProps<BattleshipTypes> = $props();
  const text = $derived(battleshipMessages[app.language]);
  const { inHand, placed } = $derived(draft);
  const ships = $derived(inHand ? [inHand, ...placed] : placed);
  const drag = new Drag();
  let hovered: string | undefined;
  const overSea = $derived(drag.at && cellAt(drag.at) !== undefined);

  function isPlaced(ship: Ship): boolean {
    return placed.some((each) => each.ship === ship);
  }

  /** The first cell of the ship in hand, when it is held by a later one at this point. */
  function anchor(point: Point, grip: number): string | undefined {
    const cell = CELLS.indexOf(cellAt(point) ?? '');
    if (cell < 0) return undefined;
    return cellName(
      draft.across
        ? cell - Math.min(grip, cell % SIZE)
        : cell - SIZE * Math.min(grip, Math.floor(cell / SIZE)),
    );
  }

  function dragShip(press: PointerEvent, ship: Ship, grip: number): void {
    const at = (kind: 'point' | 'pick') => (point: Point) => {
      const cell = anchor(point, grip);
      if (cell) void table.act({ kind, cell });
    };
    drag.begin(press, {
      start: () => void table.pick(`ship:${ship}`),
      move: at('point'),
      drop: at('pick'),
    });
  }

  function grab(press: PointerEvent): void {
    const cell = CELLS.indexOf(cellAt({ x: press.clientX, y: press.clientY }) ?? '');
    // Under a mouse the ship in hand follows the pointer, so a ship that lies there comes first.
    const placement = shipOn(ships.toReversed(), cell);
    if (placement) dragShip(press, placement.ship, shipCells(placement).indexOf(cell));
  }

  /** Only a move to another cell counts, or a tremor would wipe out the reason for a refusal. */
  function hover({ pointerType, buttons, clientX, clientY }: PointerEvent): void {
    const cell = cellAt({ x: clientX, y: clientY });
    if (cell === hovered) return;
    hovered = cell;
    if (cell && inHand && pointerType === 'mouse' && buttons === 0)
      void table.act({ kind: 'point', cell });
  }

  function describe(name: string): string {
    const cell = CELLS.indexOf(name);
    const lying = shipOn(placed, cell);
    const held = inHand?.cell === cell && [
      shipName(inHand.ship, app.language),
      inHand.across ? text.across : text.down,
      !inHand.fits && text.blocked,
    ];
    return [name, ...(held || [lying && shipName(lying.ship, app.language)])]
      .filter(Boolean)
      .join(', ');
  }

  function press(event: KeyboardEvent): void {
    if (!isForBoard(event)) return;
    if (event.key.toLowerCase() === 'r') void table.act({ kind: 'rotate' });
    if (event.key === 'Backspace') void table.act({ kind: 'back' });
  }
</script>

<svelte:window onkeydown={press} />

<div class="placing">
  <div role="presentation" onpointerdown={grab} onpointermove={hover}>
    <Sea ships={placed} inHand={drag.at && !overSea ? null : inHand}>
      <Cells
        {table}
        label={text.own}
        cells={CELLS}
        columns={SIZE}
        cursor={cellName(draft.cursor)}
        {describe}
      >
        {#snippet children(cell)}<span class={{ grip: shipOn(ships, CELLS.indexOf(cell)) }}
          ></span>{/snippet}
      </Cells>
    </Sea>
  </div>

  <div class="stack">
    <div class="dock" role="group" aria-label={text.ships}>
      {#each SHIPS as ship (ship)}
        <button
          class={['grip', { placed: isPlaced(ship) }]}
          aria-pressed={inHand?.ship === ship}
          onclick={() => table.pick(`ship:${ship}`)}
          onpointerdown={(event) => dragShip(event, ship, 0)}
        >
          <ShipIcon {ship} />
          <span class="name">
            {#if isPlaced(ship)}<Icon path={icons.check} size="1em" /><span class="visually-hidden">
                {text.placed}:
              </span>{/if}
            {shipName(ship, app.language)}
          </span>
        </button>
      {/each}
    </div>
    <div class="actions">
      <button
        class="button"
        data-repeats
        aria-disabled={!inHand}
        onclick={() => inHand && table.act({ kind: 'rotate' })}
      >
        <Icon path={icons.again} />{text.rotate}
      </button>
      <button
        class="button"
        data-repeats
        onclick={() => table.act({ kind: 'shuffle', random: app.random })}
      >
        <Icon path={icons.shuffle} />{text.shuffle}
      </button>
      <button
        class={['button', { primary: !inHand }]}
        onclick={() => table.act({ kind: 'confirm' })}
      >
        {inHand ? text.drop : text.start}
      </button>
    </div>
  </div>
</div>

{#if drag.at && inHand && !overSea}
  <div class="dragged" style:left="{drag.at.x}px" style:top="{drag.at.y}px">
    <ShipIcon ship={inHand.ship} />
  </div>
{/if}

<style>
  .placing {
    display: grid;
    grid-template-columns: minmax(0, clamp(18.75rem, var(--board-height) - 9.25rem, 31rem));
    gap: 0.6rem 2rem;
    align-items: center;
    justify-content: center;
    user-select: none;
  }

  .stack {
    --gap: 0.6rem;
  }

  .grip {
    cursor: grab;
    touch-action: none;
  }

  .dock {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
  }

  .dock button {
    display: grid;
    flex: 1 1 28%;
    justify-items: center;
    padding: 0.3rem 0.25rem 0.15rem;
    border: 1.5px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .dock [aria-pressed='true'] {
    --hull: var(--mint);

    border-color: var(--accent);
    box-shadow: 0 0 0 1.5px var(--accent);
  }

  .dock .placed {
    background: none;
    color: var(--muted);
  }

  .name {
    display: flex;
    gap: 0.2em;
    align-items: center;
    font-size: 0.8125rem;
  }

  .actions {
    display: flex;
    gap: 0.4rem;
  }

  .actions .button {
    flex: 1 1 auto;
    padding-inline: 0.4em;
    white-space: nowrap;
  }

  .dragged {
    position: fixed;
    z-index: 3;
    font-size: 2rem;
    translate: -0.5em -0.5em;
    pointer-events: none;
  }

  /* The sea cannot shrink any further, so the dock gives way. The prompt names the ship in hand. */
  @media (30rem < height < 39rem) and (width < 52rem) {
    .placing {
      row-gap: 0.4rem;
    }

    .stack {
      --gap: 0.4rem;
    }

    .dock button {
      flex-basis: auto;
      align-content: center;
      min-height: 2.25rem;
      padding: 0;
      font-size: 0.75rem;
    }

    .dock .placed {
      opacity: 0.5;
    }

    .name {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @media (width >= 52rem) {
    .placing {
      grid-template-columns: minmax(0, 31rem) 19.5rem;
    }

    .dock button {
      flex-basis: 100%;
      grid-template-columns: 1fr auto;
      place-items: center start;
      padding: 0.7rem 0.9rem;
      font-size: 2rem;
    }

    .name {
      font-size: 0.9375rem;
    }
  }

  @media (height <= 30rem) and (width >= 40rem) {
    .placing {
      grid-template-columns: minmax(0, var(--board-height)) 10.5rem;
      gap: 0.75rem;
    }

    .stack {
      --gap: 0.4rem;
    }

    .dock button {
      flex-basis: 45%;
      grid-template-columns: none;
      place-items: center;
      padding: 0.3rem 0 0.15rem;
      font-size: 0.9rem;
    }

    .name {
      font-size: 0.75rem;
    }

    .actions {
      flex-wrap: wrap;
    }

    .actions :global(svg) {
      display: none;
    }
  }
</style>

<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { hidePointerAfterwards } from './hide-pointer.ts';
  import { arrowOf } from './keys.ts';
  import type { CellTable } from './table.svelte.ts';

  interface Props {
    table: CellTable;
    label: string;
    /** Each cell's tag, as the game's controls know it. */
    cells: readonly string[];
    columns: number;
    cursor: string;
    describe: (cell: string) => string;
    /** Whether a cell has been played. It can still be reached, to be read. */
    isSpent?: (cell: string) => boolean;
    children: Snippet<[cell: string]>;
  }

  /** A board that is one tab stop, in which the arrows move the game's own cursor. */
  const {
    table,
    label,
    cells,
    columns,
    cursor,
    describe,
    isSpent = () => false,
    children,
  }: Props = $props();
  const rows = $derived(
    Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) =>
      cells.slice(row * columns, (row + 1) * columns),
    ),
  );
  const masked = $derived(table.snapshot?.masked);
  let grid: HTMLElement | undefined = $state();

  function steer(event: KeyboardEvent): void {
    const direction = arrowOf(event);
    if (!direction) return;
    event.preventDefault();
    void table.act({ kind: 'arrow', direction });
  }

  /** A key means the cursor's cell, even if arrows pressed before it have yet to move the focus. */
  function pick(cell: string, { detail }: MouseEvent): void {
    void table.pick(detail === 0 && cell === cursor ? () => cursor : cell);
  }

  // The focus follows the cursor, however that was moved.
  $effect(() => {
    const cell = cursor;
    void tick().then(() => {
      if (!grid?.contains(document.activeElement)) return;
      grid.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
    });
  });
</script>

<div
  class="cells"
  role="grid"
  aria-label={label}
  style:--columns={columns}
  bind:this={grid}
  {@attach masked && hidePointerAfterwards}
>
  {#each rows as row, index (index)}
    <div role="row">
      {#each row as cell (cell)}
        {const rating = $derived(isSpent(cell) ? undefined : table.ratings?.[cell])}
        <div role="gridcell">
          <button
            data-cell={cell}
            tabindex={cell === cursor ? 0 : -1}
            aria-label={describe(cell) + (rating ? `, ${rating.label[app.language]}` : '')}
            aria-disabled={!table.open || isSpent(cell)}
            onclick={(event) => pick(cell, event)}
            onkeydown={steer}
          >
            {@render children(cell)}
            {#if rating}<span class="rating" style:--heat={rating.heat}>
                {rating.label[app.language]}
              </span>{/if}
          </button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .cells {
    display: grid;
    grid-template-columns: repeat(var(--across, var(--columns)), minmax(0, 1fr));
    gap: var(--cell-gap, 0);
  }

  [role='row'] {
    display: contents;
  }

  [role='gridcell'],
  button {
    display: grid;
    min-width: 0;
  }

  button {
    position: relative;
    border-radius: var(--cell-radius, var(--radius));
  }

  /* From pale to gold, and always light enough for dark figures. */
  .rating {
    position: absolute;
    display: grid;
    inset: var(--rating-inset, 1px);
    border-radius: var(--rating-radius, 0.2rem);
    background: color-mix(in oklab, #ffae1f calc(100% * var(--heat) * var(--heat)), #a9c3d1);
    color: var(--soot);
    font: 600 var(--rating-size, 0.6875rem)/1 var(--mono);
    letter-spacing: -0.06em;
    place-content: center;
    pointer-events: none;
  }

  button:focus-visible {
    z-index: 1;
  }
</style>

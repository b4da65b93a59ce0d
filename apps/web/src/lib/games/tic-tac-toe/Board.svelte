<script lang="ts">
  import { cellName, type TicTacToeTypes, winningLines } from '@worldcraft/core/games/tic-tac-toe';
  import { app } from '$lib/app.svelte.ts';
  import Cells from '$lib/table/Cells.svelte';
  import { isForBoard } from '$lib/table/keys.ts';
  import type { BoardProps } from '$lib/table/table.svelte.ts';
  import { ticTacToeMessages } from './messages.ts';

  const CELLS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

  const { view, draft, table }: BoardProps<TicTacToeTypes> = $props();

  function markOn(cell: string): string | null {
    return view.board[Number(cell) - 1] ?? null;
  }

  /** From a little before the first cell's centre to a little past the last one's. */
  function strokeThrough([first = 1, , last = 1]: readonly number[]): string {
    const centre = (cell: number): [number, number] => [
      ((cell - 1) % 3) * 100 + 50,
      Math.floor((cell - 1) / 3) * 100 + 50,
    ];
    const [[x, y], [endX, endY]] = [centre(first), centre(last)];
    const [dx, dy] = [endX - x, endY - y];
    return `M${x - dx * 0.05} ${y - dy * 0.05}l${dx * 1.1} ${dy * 1.1}`;
  }

  function press(event: KeyboardEvent): void {
    if (isForBoard(event) && CELLS.includes(event.key)) void table.pick(event.key);
  }
</script>

<svelte:window onkeydown={press} />

<div class="mat">
  <div class="board">
    <svg viewBox="0 0 300 300" aria-hidden="true">
      <path
        class="grid"
        d="M100 8q-2 140 1 284M201 9q2 140-1 283M8 101q140-3 284-1M9 199q140 3 283 1"
      />
      {#each winningLines(view.board) as line (line.join())}
        <path class="drawn line" pathLength="1" d={strokeThrough(line)} />
      {/each}
    </svg>
    <Cells
      {table}
      label={table.session.module.listing.name[app.language]}
      cells={CELLS}
      columns={3}
      cursor={draft.cursor}
      describe={(cell) =>
        `${cell}, ${cellName(Number(cell))[app.language]}: ${markOn(cell) ?? ticTacToeMessages[app.language].free}`}
      isSpent={(cell) => markOn(cell) !== null}
    >
      {#snippet children(cell)}
        {const mark = $derived(markOn(cell))}
        <svg
          viewBox="0 0 100 100"
          class={[
            'cell',
            {
              free: !mark && table.open,
              winning: view.line.includes(Number(cell)),
              second: (mark === view.mark) !== (view.seat === 0),
            },
          ]}
          aria-hidden="true"
        >
          {#if mark === 'X'}
            <path class="drawn" pathLength="1" d="M28 27q20 24 45 46" />
            <path class="drawn" pathLength="1" d="M72 27Q50 48 27 73" style:--delay="0.15s" />
          {:else if mark === 'O'}
            <path class="drawn" pathLength="1" d="M54 25C18 22 16 74 50 75S84 28 48 25" />
          {/if}
        </svg>
      {/snippet}
    </Cells>
  </div>
</div>

<style>
  .mat {
    width: min(100%, 29rem, var(--board-height));
    margin: 0 auto;
    padding: clamp(0.5rem, 3vmin, 1.25rem);
  }

  .board {
    --rating-inset: 36% 14%;
    --rating-radius: 1rem;
    --rating-size: clamp(0.75rem, 3.6vmin, 1.0625rem);

    position: relative;
  }

  .board > svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  path {
    fill: none;
    stroke-linecap: round;
  }

  .grid {
    stroke: var(--chalk);
    stroke-width: 3.5;
    opacity: 0.8;
  }

  .cell {
    position: relative;
    width: 100%;
    border-radius: var(--radius);
    stroke: var(--aqua);
    stroke-width: 10;
  }

  .second {
    stroke: var(--rose);
  }

  .winning {
    stroke: var(--chalk);
    transition: stroke var(--slow) 0.35s;
  }

  @media (hover: hover) {
    .free:hover {
      background: #ffffff14;
    }
  }

  .line {
    --delay: 0.35s;

    stroke: var(--gold);
    stroke-width: 62;
    opacity: 0.42;
  }

  .board :global(button .rating) {
    background: color-mix(in oklch, var(--mint) calc(100% * var(--heat)), #ffa294);
    letter-spacing: 0;
  }
</style>

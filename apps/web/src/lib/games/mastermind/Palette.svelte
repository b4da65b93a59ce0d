<script lang="ts">
  import { colorName, palette } from '@worldcraft/core/games/mastermind';
  import { app } from '$lib/app.svelte.ts';
  import { cellAt, Drag, type Point } from '$lib/table/drag.svelte.ts';
  import { arrowOf } from '$lib/table/keys.ts';
  import type { BoardTable } from '$lib/table/table.svelte.ts';
  import Peg from './Peg.svelte';
  import { mastermindMessages } from './messages.ts';

  const { colors, rows, table }: { colors: number; rows: number; table: BoardTable } = $props();
  const digits = $derived(palette(colors));
  const drag = new Drag();
  const buttons: HTMLElement[] = $state([]);
  let focused = $state(0);
  let dragged: string | undefined = $state();

  function dragPeg(press: PointerEvent, digit: string): void {
    if (!table.open) return;
    dragged = digit;
    /** Moves the cursor to the hole under the pointer, if there is one. */
    const aim = (point: Point): boolean => {
      const cell = cellAt(point);
      if (cell) void table.act({ kind: 'point', cell });
      return cell !== undefined;
    };
    drag.begin(press, { move: aim, drop: (point) => aim(point) && table.pick(`color:${digit}`) });
  }

  function steer(event: KeyboardEvent): void {
    const direction = arrowOf(event);
    if (!direction) return;
    event.preventDefault();
    buttons.at((focused + (direction === 'left' || direction === 'up' ? -1 : 1)) % colors)?.focus();
  }
</script>

<div
  class="palette"
  role="toolbar"
  aria-label={mastermindMessages[app.language].colours}
  style:--across={Math.ceil(colors / rows)}
>
  {#each digits as digit, index (digit)}
    <button
      bind:this={buttons[index]}
      data-repeats
      tabindex={index === focused ? 0 : -1}
      aria-label="{digit} {colorName(digit, app.language)}"
      aria-disabled={!table.open}
      onfocus={() => (focused = index)}
      onkeydown={steer}
      onclick={() => table.pick(`color:${digit}`)}
      onpointerdown={(event) => dragPeg(event, digit)}
    >
      <Peg {digit} />
    </button>
  {/each}
</div>

{#if drag.at}
  <div class="dragged" style:left="{drag.at.x}px" style:top="{drag.at.y}px">
    <Peg digit={dragged} />
  </div>
{/if}

<style>
  .palette,
  .dragged {
    --peg: 2.5rem;
  }

  .palette {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    padding: 0.15rem;
    border-radius: var(--radius);
    background: var(--sunken);
    user-select: none;
  }

  button {
    display: grid;
    place-content: center;
    padding-block: 0.15rem;
    border-radius: var(--radius);
    cursor: grab;
    touch-action: none;
  }

  [aria-disabled='true'] {
    opacity: 0.5;
  }

  .dragged {
    position: fixed;
    z-index: 3;
    translate: -50% -60%;
    scale: 1.2;
    pointer-events: none;
  }
</style>

<script lang="ts">
  import { colorName, type MastermindTypes, palette } from '@worldcraft/core/games/mastermind';
  import { app } from '$lib/app.svelte.ts';
  import Cells from '$lib/table/Cells.svelte';
  import { isForBoard } from '$lib/table/keys.ts';
  import type { BoardProps } from '$lib/table/table.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import Leg from './Leg.svelte';
  import Palette from './Palette.svelte';
  import Peg from './Peg.svelte';
  import { mastermindMessages } from './messages.ts';

  /** A longer board gains rows as it is played. */
  const USUAL_ROWS = 10;
  const MOST_COLOURS_ACROSS = 7;

  const { view, draft, table }: BoardProps<MastermindTypes> = $props();
  const text = $derived(mastermindMessages[app.language]);
  const { phase } = $derived(table.snapshot);
  const isWatched = $derived(table.session.localSeats?.length === 0);
  const playing = $derived(phase !== 'pause' && phase !== 'over' && !isWatched);
  /** A spectator has no pause, and looks at the first leg until the second has its code. */
  const dwells = $derived(phase === 'pause' || (isWatched && view.setting));
  const shown = $derived(
    phase === 'over' ? view.legs : view.legs.slice(0, dwells ? 1 : view.leg + 1).slice(-1),
  );
  const paletteRows = $derived(Math.ceil(view.colors / MOST_COLOURS_ACROSS));
  const cells = $derived(draft.holes.map((_, hole) => `hole:${hole}`));
  const target = $derived(playing && view.leg > 0 ? view.legs[0] : undefined);

  let board: HTMLElement | undefined = $state();

  function describe(cell: string): string {
    const hole = cells.indexOf(cell);
    const digit = draft.holes[hole];
    return `${text.hole(hole + 1)}: ${digit ? `${digit} ${colorName(digit, app.language)}` : text.empty}`;
  }

  function press(event: KeyboardEvent): void {
    if (!isForBoard(event) || !table.open) return;
    const { key, target: focused } = event;
    // Enter on any other button or link is that one's own.
    const atHoles =
      focused instanceof Element &&
      (focused.matches('[data-cell]') || !focused.matches('button, a'));
    if (palette(view.colors).includes(key)) void table.pick(`color:${key}`);
    else if (key === 'Backspace' || key === 'Delete') void table.act({ kind: 'back' });
    else if (key === 'Enter' && atHoles) void table.act({ kind: 'confirm' });
    else return;
    event.preventDefault();
    // Enter must go on to play the row that is being typed, and not press the button last used.
    if (!atHoles) board?.querySelector<HTMLElement>('[data-cell][tabindex="0"]')?.focus();
  }
</script>

<svelte:window onkeydown={press} />

{#snippet holes()}
  <Cells
    {table}
    label={text.holes}
    {cells}
    columns={view.pegs}
    cursor="hole:{draft.cursor}"
    {describe}
  >
    {#snippet children(cell)}
      <span class={['hole', { here: cell === `hole:${draft.cursor}` }]}>
        <Peg digit={draft.holes[cells.indexOf(cell)]} />
      </span>
    {/snippet}
  </Cells>
{/snippet}

<div
  class={['mastermind', { playing }]}
  style:--legs={shown.length}
  style:--palette-rows={paletteRows}
  bind:this={board}
>
  {#each shown as leg (leg.decoder)}
    <Leg
      {view}
      {leg}
      over={phase === 'over'}
      names={table.narrator.names}
      rows={Math.min(view.rows, Math.max(USUAL_ROWS, ...shown.map(({ rows }) => rows.length + 1)))}
      holes={table.open ? holes : undefined}
    />
  {/each}

  {#if playing}
    <div class="stack tray">
      <Palette colors={view.colors} rows={paletteRows} {table} />
      <div class="actions">
        <button
          class="button"
          aria-label={text.remove}
          title={text.remove}
          data-repeats
          aria-disabled={!table.open}
          onclick={() => table.act({ kind: 'back' })}
        >
          <Icon path={icons.erase} />
        </button>
        <button
          class="button"
          aria-label={text.shuffle}
          title={text.shuffle}
          data-repeats
          aria-disabled={!table.open}
          onclick={() => table.act({ kind: 'shuffle', random: app.random })}
        >
          <Icon path={icons.shuffle} />
        </button>
        <button
          class="button primary"
          aria-disabled={!table.open}
          onclick={() => table.act({ kind: 'confirm' })}
        >
          {view.setting && table.open ? text.hide : text.check}
        </button>
      </div>
      <p class="legend">
        <span><i class="black"></i>{text.black}</span>
        <span><i></i>{text.white}</span>
        {#if target?.score}
          <strong>
            {table.narrator.names[target.decoder]}: {target.score > view.rows
              ? text.unbroken
              : text.rows(target.score)}
          </strong>
        {/if}
      </p>
    </div>
  {/if}
</div>

<style>
  .mastermind {
    /* What is left after the code, and after the palette where that lies under the board. */
    --rows-height: calc(var(--board-height) - 9.25rem - var(--palette-rows) * 2.8rem);

    display: grid;
    grid-template-columns: repeat(var(--legs), minmax(0, 22rem));
    gap: 0.6rem clamp(0.4rem, 2.5vw, 2rem);

    justify-content: center;
  }

  .hole {
    display: grid;
    place-items: center;
    padding-block: 1.5px;
    border-radius: inherit;
  }

  .here {
    box-shadow: inset 0 0 0 2.5px var(--wood);
  }

  .tray {
    --gap: 0.4rem;

    align-self: end;
  }

  .actions {
    display: grid;
    grid-template-columns: auto auto 1fr;
    gap: 0.4rem;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    justify-content: center;
    padding: 0.1rem 0.5rem;
    border-radius: var(--radius);
    background: var(--maple);
    color: var(--soot);
    font-size: 0.8125rem;
  }

  i {
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    margin-right: 0.35em;
    border: 1px solid var(--soot);
    border-radius: 50%;
    background: #fff;
    vertical-align: -0.1em;
  }

  .black {
    background: var(--soot);
  }

  @media (width >= 46rem), (height <= 30rem) and (width >= 40rem) {
    .playing {
      --rows-height: calc(var(--board-height) - 5rem);

      grid-template-columns: minmax(0, 22rem) minmax(0, 19rem);
    }

    .tray {
      --gap: 0.75rem;
    }

    .legend {
      font-size: 0.9375rem;
    }
  }
</style>

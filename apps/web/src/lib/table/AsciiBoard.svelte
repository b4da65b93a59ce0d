<script lang="ts">
  import { type Renderer, type Tone } from '@worldcraft/ascii-render';
  import type { Gesture } from '@worldcraft/core';
  import { onMount } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import { arrowOf, isForBoard } from './keys.ts';
  import type { BoardProps, Table } from './table.svelte.ts';
  import { texts } from './messages.ts';
  import TypedMove from './TypedMove.svelte';

  const NARROWEST = 38;
  const WIDEST = 78;
  /** The width of a character, as a share of the font's size. */
  const ADVANCE = 0.6;
  const SIZE_PX = { least: 14, most: 17 };

  const COLOURS: Partial<Record<Tone, string>> = {
    accent: 'aqua',
    muted: 'brown',
    good: 'mint',
    bad: 'coral',
    warning: 'gold',
    water: 'blue',
    seat0: 'aqua',
    seat1: 'rose',
  };

  interface Props extends BoardProps {
    table: Table;
    renderer: Renderer;
    /** The board is loaded on demand, so it may come too late to be given the focus. */
    onready: () => Promise<void>;
  }

  const { view, draft, table, renderer, onready }: Props = $props();
  const text = $derived(texts[app.language]);
  const gameText = $derived(table.session.module.texts[app.language]);
  let pixels = $state(0);
  let field: { focus(): void } | undefined = $state();
  const width = $derived(
    Math.min(Math.max(Math.floor(pixels / (ADVANCE * SIZE_PX.least)), NARROWEST), WIDEST),
  );
  const lines = $derived(
    renderer.draw(
      view,
      {
        draft: table.open ? draft : undefined,
        paused: table.snapshot.phase === 'pause',
        ratings: table.ratings,
      },
      { width, language: app.language, unicode: false, names: table.narrator.names },
    ),
  );
  const buttons = $derived(
    Object.entries(gameText.gestures(view)).filter(([kind]) => kind !== 'arrow'),
  );

  onMount(() => void onready());

  function gestureOf(kind: string): Gesture | undefined {
    if (kind === 'shuffle') return { kind, random: app.random };
    return kind === 'confirm' || kind === 'rotate' || kind === 'back' ? { kind } : undefined;
  }

  function make(gesture: Gesture | undefined): void {
    if (gesture) void table.act(gesture);
  }

  function press(event: KeyboardEvent): void {
    const direction = arrowOf(event);
    const named = { Enter: 'confirm', ' ': 'rotate', Backspace: 'back' }[event.key];
    const gesture = direction ? ({ kind: 'arrow', direction } as const) : gestureOf(named ?? '');
    if (gesture) event.preventDefault();
    // As in the terminal, a move can be typed without first going to its field.
    else if (isForBoard(event) && (event.key.length === 1 || event.key === 'Dead')) field?.focus();
    make(gesture);
  }

  function tap({ target }: MouseEvent): void {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    if (cell) void table.pick(cell);
  }
</script>

<div class="stack">
  <!-- An application takes its own keys, which Svelte's check does not know. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="mat"
    role="application"
    aria-label={text.board}
    tabindex="0"
    onkeydown={press}
    onclick={tap}
  >
    <div bind:clientWidth={pixels}>
      <pre
        style:font-size="{Math.min(
          pixels / (ADVANCE * width),
          SIZE_PX.most,
        )}px">{#each lines as line, row (row)}{#each line as { text, tone, selected, cell }, index (index)}<span
              class={{ selected }}
              data-cell={cell}
              data-repeats={cell?.startsWith('color:') ? '' : undefined}
              style:--tone={tone && `var(--${COLOURS[tone] ?? tone})`}>{text}</span
            >{/each}<br />{/each}</pre>
    </div>
  </div>
  {#if table.snapshot.phase !== 'over'}<div class="cluster">
      {#each buttons as [kind, meaning] (kind)}
        <button
          class="button"
          data-repeats={kind === 'confirm' ? undefined : ''}
          aria-disabled={!table.open}
          onclick={() => make(gestureOf(kind))}
        >
          {meaning}
        </button>
      {/each}
      <div class="typed">
        <TypedMove {table} label={text.typeMove} action={text.send} bind:this={field} />
      </div>
    </div>{/if}
</div>

<style>
  .stack {
    --gap: 0.75rem;

    width: min(100%, 54rem);
    margin: 0 auto;
  }

  .mat {
    --mat: #17110d;
    --focus: var(--ink);

    padding: 1rem 0.35rem;
  }

  pre {
    width: fit-content;
    min-height: 12em;
    margin: 0 auto;
    font-family: var(--mono);
    line-height: 1.45;
  }

  span {
    color: var(--tone, var(--chalk));
  }

  .selected {
    background: var(--tone, var(--chalk));
    color: var(--soot);
  }

  [data-cell] {
    padding-block: 0.08em;
    cursor: pointer;
  }

  .cluster > button {
    font-family: var(--mono);
    font-size: 0.875rem;
  }

  .typed {
    flex: 1 1 14rem;
  }
</style>

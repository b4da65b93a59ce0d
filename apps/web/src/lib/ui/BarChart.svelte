<script lang="ts">
  import type { Chart } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';

  /** More bars than this stand upright, side by side. */
  const MOST_ROWS = 12;

  const { chart }: { chart: Chart } = $props();
  const { title, against, bars } = $derived(chart);
  const upright = $derived(bars.length > MOST_ROWS);
  const fallsShort = $derived(bars.some(({ size, reference = 0 }) => reference > size));
</script>

<figure>
  <figcaption>
    <strong>{title[app.language]}</strong>
    {#if against && fallsShort}<span class="muted"><i></i>{against[app.language]}</span>{/if}
  </figcaption>
  <ol class={{ upright }}>
    {#each bars as { label, caption, size, reference }, index (index)}
      <li title="{label[app.language]}: {caption[app.language]}">
        <span class={upright ? 'visually-hidden' : 'muted'}>{label[app.language]}</span>
        <span class="track">
          <i style:--size={reference ?? 0}></i><b style:--size={size}></b>
        </span>
        <span class={{ 'visually-hidden': upright }}>{caption[app.language]}</span>
      </li>
    {/each}
  </ol>
  {#if upright}<p class="eyebrow" aria-hidden="true">
      <span>1</span><span>{bars.length}</span>
    </p>{/if}
</figure>

<style>
  figure,
  figcaption {
    display: grid;
    gap: 0.25rem;
    font-size: 0.875rem;
  }

  figcaption {
    gap: 0;
  }

  i {
    background: color-mix(in srgb, var(--accent) 28%, transparent);
  }

  figcaption i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-right: 0.4em;
  }

  ol {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr) max-content;
    gap: 0.25rem 0.5rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .track {
    position: relative;
    height: 0.9rem;
  }

  .track > * {
    position: absolute;
    bottom: 0;
    width: calc(100% * var(--size));
    height: 100%;
    border-radius: 0.2rem;
  }

  b {
    min-width: 2px;
    background: var(--accent);
  }

  .upright {
    display: flex;
    gap: 0;
    border-block: 1px dashed var(--line);
    border-bottom: 1px solid var(--edge);
  }

  .upright li {
    position: relative;
    display: block;
    flex: 1;
    min-width: 0;
  }

  .upright .track {
    display: block;
    height: 6.5rem;
  }

  .upright .track > * {
    width: 80%;
    min-width: 0;
    height: calc(100% * var(--size));
    border-radius: 2px 2px 0 0;
  }

  p {
    display: flex;
    justify-content: space-between;
  }
</style>

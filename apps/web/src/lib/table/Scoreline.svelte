<script lang="ts">
  import { computerIn, difficultyOption } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import type { Table } from './table.svelte.ts';
  import { texts } from './messages.ts';

  const { table }: { table: Table } = $props();
  const [first, second] = $derived(table.narrator.names);
  const difficulty = $derived(computerIn(table.session.players));
  const { series, saved } = $derived(table.snapshot);
</script>

<p>
  {#if table.session.record.origin === 'daily'}
    <span class="first">{app.text.daily}</span>
  {:else if second !== undefined}
    <span class="first">{first}</span>
    <span class="score">
      <span class="visually-hidden">{texts[app.language].series}:</span>
      {series.wins.join('-')}
    </span>
    <span class="second">{second}</span>
    {#if difficulty}<span class="muted">
        {difficultyOption.choices[difficulty][app.language]}
      </span>{/if}
  {/if}
  {#if !saved}<strong>{texts[app.language].unsaved}</strong>{/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.45em;
    align-items: baseline;
    font-size: 0.9375rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .first,
  .second {
    color: var(--seat-0);
    font-weight: 700;
  }

  .second {
    color: var(--seat-1);
  }

  .score {
    font-family: var(--mono);
  }

  strong {
    color: var(--bad);
  }
</style>

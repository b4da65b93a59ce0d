<script lang="ts">
  import { computerIn, difficultyOption, sessionMessages } from '@worldcraft/core';
  import { app } from '$lib/app.svelte.ts';
  import type { GameState } from './game-state.svelte.ts';
  import { tableMessages } from './messages.ts';

  const { table }: { table: GameState } = $props();
  const { narrator, info, snapshot } = $derived(table);
  const [first, second] = $derived(narrator.names);
  const difficulty = $derived(computerIn(info.players));
  const labels = $derived(narrator.labels(snapshot));
</script>

<p class="scoreline">
  {#if labels.length > 0}<span class="labels">{labels.join(' · ')}</span>{/if}
  {#if !narrator.isSolo && info.origin !== 'daily'}
    <span class="first">{first}</span>
    <span class="score">
      <span class="visually-hidden">{tableMessages[app.language].series}:</span>
      {snapshot.series.wins.join('-')}
    </span>
    <span class="second">{second}</span>
    {#if difficulty}<span class="muted">
        {difficultyOption.choices[difficulty][app.language]}
      </span>{/if}
  {/if}
  {#if !snapshot.saved}<strong>{sessionMessages[app.language].unsaved}</strong>{/if}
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

  .labels {
    font-weight: 700;
  }

  .labels:has(+ .first)::after {
    content: ' ·';
  }

  .score {
    font-family: var(--mono);
  }

  strong {
    color: var(--bad);
  }
</style>

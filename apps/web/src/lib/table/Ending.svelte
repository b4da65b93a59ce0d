<script lang="ts">
  import { type Difficulty, nextChoices, resultFor, type StoredGame } from '@worldcraft/core';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { GameState } from './game-state.svelte.ts';

  interface Props {
    table: GameState;
    record: StoredGame;
    onagain: (difficulty?: Difficulty) => void;
    onretry: () => void;
  }

  const { table, record, onagain, onretry }: Props = $props();
  const cheers = $derived(resultFor(table.session, record.outcome) === 'win');
  const choices = $derived(
    nextChoices(table.session, app.language).toSorted((a, b) => +b.preferred - +a.preferred),
  );
</script>

<div class={['panel ending', { cheers }]}>
  <!-- Focus comes here and not to a button, so that one more Enter does not start another game. -->
  <h2 tabindex="-1" data-focus>{table.narrator.status(table.snapshot, undefined)}</h2>
  <div class="cluster">
    {#each choices as { action, label, preferred } (action)}
      {const style = $derived(['button', { primary: preferred }])}
      {#if action === 'again'}
        <button class={style} onclick={() => onagain()}><Icon path={icons.again} />{label}</button>
      {:else if action === 'retry'}
        <button class={style} onclick={onretry}>{label}</button>
      {:else if action === 'daily'}
        <a class={style} href={resolve('/daily/')}>{label}</a>
      {:else if action === 'menu' || action === 'quit'}
        <a class={style} href={resolve(action === 'menu' ? '/' : '/goodbye/')}>{label}</a>
      {/if}
    {/each}
  </div>
  {#await import('./GameSummary.svelte') then { default: GameSummary }}
    <GameSummary {table} {record} onharder={onagain} />
  {/await}
</div>

<style>
  .ending {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.5rem;
    align-items: center;
    justify-content: center;
    padding: 0.65rem 0.5rem 0.75rem;
    border: 2px solid var(--edge);
    text-align: center;
  }

  .cheers {
    border-color: var(--good);
    background: var(--good-soft);
  }

  h2 {
    font-size: 1.1875rem;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .cluster {
    gap: 0.375rem;
    justify-content: center;
  }

  .button {
    padding-inline: 0.7em;
  }

  @media (width < 22rem), (height <= 30rem) {
    .button :global(svg) {
      display: none;
    }
  }

  @media (width >= 40rem) and (height > 30rem) {
    .ending {
      padding-inline: 1.25rem;
    }
  }
</style>

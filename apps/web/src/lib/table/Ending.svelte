<script lang="ts">
  import type { Difficulty } from '@worldcraft/core';
  import { resolve } from '$app/paths';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { Table } from './table.svelte.ts';
  import { texts } from './messages.ts';

  const {
    table,
    onagain,
    onretry,
  }: { table: Table; onagain: (difficulty?: Difficulty) => void; onretry: () => void } = $props();
  const missed = $derived(table.narrator.misses(table.snapshot).length > 0);
  const { outcome } = $derived(table.snapshot);
  const cheers = $derived(
    outcome?.[0] === 'win' ||
      (outcome?.[1] === 'win' && table.session.players[1]?.kind === 'person'),
  );
</script>

<div class={['panel ending', { cheers }]}>
  <!-- Focus comes here and not to a button, so that one more Enter does not start another game. -->
  <h2 tabindex="-1" data-focus>{table.narrator.status(table.snapshot, undefined)}</h2>
  <div class="cluster">
    {#if missed}<button class="button primary" onclick={onretry}>
        {texts[app.language].retry}
      </button>{/if}
    <button class={['button', { primary: !missed }]} onclick={() => onagain()}>
      <Icon path={icons.again} />{texts[app.language].again}
    </button>
    <a class="button" href={resolve('/')}>{app.text.menu}</a>
    <a class="button" href={resolve('/goodbye/')}>{app.text.quit}</a>
  </div>
  {#await import('$lib/table/GameSummary.svelte') then { default: GameSummary }}
    <GameSummary session={table.session} onharder={onagain} />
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
  }

  .cluster {
    gap: 0.375rem;
    justify-content: center;
  }

  .button {
    padding-inline: 0.7em;
  }

  @media (width < 22rem) {
    .button :global(svg) {
      display: none;
    }
  }

  @media (width >= 40rem) {
    .ending {
      padding-inline: 1.25rem;
    }
  }
</style>

<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { GameState } from './game-state.svelte.ts';
  import { tableMessages } from './messages.ts';

  const { table }: { table: GameState } = $props();
</script>

<div class="mat">
  <Icon path={icons.eye} size="3.5rem" />
  <h2 id="hand-over">{table.narrator.status(table.snapshot, undefined)}</h2>
  <button class="button" aria-describedby="hand-over" data-focus onclick={() => table.proceed()}>
    {tableMessages[app.language].ready}
  </button>
</div>

<style>
  .mat {
    display: grid;
    gap: 1.25rem;
    place-content: center;
    justify-items: center;
    max-width: 34rem;
    min-height: min(22rem, var(--board-height));
    margin: 0 auto;
    padding: 1.5rem;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>

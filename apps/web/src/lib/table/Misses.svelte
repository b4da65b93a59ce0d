<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import type { GameState } from './game-state.svelte.ts';
  import { tableMessages } from './messages.ts';

  const { table }: { table: GameState } = $props();
  const misses = $derived(table.narrator.misses(table.snapshot));
</script>

<div class="panel misses">
  <h2>{tableMessages[app.language].misses}</h2>
  <ol>
    {#each misses as miss, index (index)}<li>{miss}</li>{/each}
  </ol>
</div>

<style>
  .panel {
    width: min(100%, 44rem);
    margin: 0.5rem auto 0;
  }

  ol {
    display: grid;
    gap: 0.35rem;
    margin-top: 0.5rem;
    padding-left: 1.75rem;
    list-style: decimal;
    overflow-wrap: anywhere;
  }
</style>

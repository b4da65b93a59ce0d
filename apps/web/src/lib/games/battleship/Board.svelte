<script lang="ts">
  import type { BattleshipTypes } from '@worldcraft/core/games/battleship';
  import type { BoardProps } from '$lib/table/table.svelte.ts';
  import Battle from './Battle.svelte';
  import FleetEditor from './FleetEditor.svelte';

  const board: BoardProps<BattleshipTypes> = $props();
</script>

{#if board.view.fleet === null && board.table.open}
  <FleetEditor {...board} />
{:else}
  <Battle {...board} />
{/if}

<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import Later from './Later.svelte';
  import { roomMessages } from './messages.ts';

  /** Lets someone else at this device come to the room as themselves. */
  let isOpen = $state(false);
</script>

<button class="button quiet link" onclick={() => (isOpen = true)}>
  {roomMessages[app.language].changePlayer}
</button>
{#if isOpen}
  <Later loading={import('./dialogs/index.ts')}>
    {#snippet children({ PlayerDialog })}<PlayerDialog onclose={() => (isOpen = false)} />{/snippet}
  </Later>
{/if}

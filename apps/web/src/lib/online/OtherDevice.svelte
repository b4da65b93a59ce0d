<script lang="ts">
  import { onlineMessages, type OnlineRoom } from '@worldcraft/core/online';
  import { app } from '$lib/app.svelte.ts';
  import Later from './Later.svelte';

  const { room }: { room: OnlineRoom } = $props();
  let isOpen = $state(false);
</script>

<button class="button quiet link" onclick={() => (isOpen = true)}>
  {onlineMessages[app.language].otherDevice}
</button>
{#if isOpen}
  <Later loading={import('./dialogs/index.ts')}>
    {#snippet children({ SeatDialog })}
      <SeatDialog {room} onclose={() => (isOpen = false)} />
    {/snippet}
  </Later>
{/if}
